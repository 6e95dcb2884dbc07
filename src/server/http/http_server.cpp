#include "server/http/http_server.hpp"

#include <list>
#include <thread>

#include <boost/asio/basic_socket_acceptor.hpp>
#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <fmt/core.h>

#include "server/base/log.hpp"
#include "server/base/start_error.hpp"
#include "server/http/caller.hpp"
#include "server/http/session.hpp"

namespace coil::server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

// How long a connection beyond the limits may take to send a request.
constexpr auto kReserveTimeout = std::chrono::seconds(2);
constexpr auto kAcceptRetry = std::chrono::milliseconds(100);
// A crowd's handshakes must not slow a room that shares their core. They still get a tenth of it.
constexpr int kHandshakeNiceness = 10;

net::Address to_address(const asio::ip::address& address) {
  return {address.is_v4()
              ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()).to_bytes()
              : address.to_v6().to_bytes()};
}

// `setting` is how the host sets the port, and `host_setting` the address.
std::string explain_listen_error(error_code error, const tcp::endpoint& endpoint,
                                 std::string_view setting, std::string_view host_setting) {
  const std::string host = endpoint.address().to_string();
  const int port = endpoint.port();
  if (error == asio::error::address_in_use) {
    return fmt::format(
        "Port {} on {} is already in use. Stop the program that has it, or choose another with {}.",
        port, host, setting);
  }
  if (error == asio::error::access_denied) {
    return fmt::format(
        "This user may not listen on port {}. Choose one above 1023 with {}, or give the server "
        "the capability CAP_NET_BIND_SERVICE, as Coil's systemd units do.",
        port, setting);
  }
  if (error == boost::system::errc::address_not_available) {
    return fmt::format("{} is not an address of this machine. {} 0.0.0.0 listens on all that are.",
                       host, host_setting);
  }
  return fmt::format("Cannot listen on {}, port {}: {}.", host, port, error.message());
}

}  // namespace

class HttpServer::Listener {
 public:
  Listener(ListenOptions listen_options, const Settings& settings, ConnectionQuotas& quotas,
           Handler handler)
      : listen_options_(std::move(listen_options)), settings_(settings), quotas_(quotas) {
    const TlsOptions* tls = listen_options_.tls ? &*listen_options_.tls : nullptr;
    const int port =
        listen(listen_options_.port, fmt::format("{}port", listen_options_.setting_prefix));
    if (tls != nullptr && tls->http_port != 0) listen(tls->http_port, "tls.http_port");
    session_options_ = {std::move(handler), std::chrono::seconds(settings.limits.request_seconds),
                        port, tls};
    reserve_options_ = {std::bind_front(&Listener::answer_if_priority, this), kReserveTimeout, port,
                        tls};
    thread_ = std::jthread([this] { run(); });
  }

  ~Listener() { context_.stop(); }

  int port() const { return session_options_.port; }

 private:
  struct Acceptor {
    explicit Acceptor(asio::io_context& context) : socket(context), retry(context) {}

    asio::basic_socket_acceptor<tcp, Executor> socket;
    asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor> retry;
    tcp::endpoint peer;
  };

  // Returns the port, which the kernel picks if `port` is 0.
  int listen(int port, std::string_view setting) {
    Acceptor& acceptor = acceptors_.emplace_back(context_);
    tcp::endpoint endpoint(asio::ip::make_address(listen_options_.host.text()), port);
    try {
      error_code failure;
      acceptor.socket.open(endpoint.protocol(), failure);
      // "::" means every address, also on a kernel that has no IPv6.
      if (failure == asio::error::address_family_not_supported && listen_options_.host.is_any()) {
        endpoint.address(asio::ip::address_v4::any());
      }
      if (failure) acceptor.socket.open(endpoint.protocol());
      acceptor.socket.set_option(tcp::socket::reuse_address(true));
      if (endpoint.address().is_v6()) acceptor.socket.set_option(asio::ip::v6_only(false));
      acceptor.socket.bind(endpoint);
      acceptor.socket.listen();
    } catch (const boost::system::system_error& error) {
      throw StartError(explain_listen_error(error.code(), endpoint, setting,
                                            fmt::format("{}host", listen_options_.setting_prefix)));
    }
    accept(acceptor);
    return acceptor.socket.local_endpoint().port();
  }

  void run() {
    pthread_setname_np(pthread_self(), "coil-http");
    // On Linux, nice() changes only the calling thread.
    if (listen_options_.tls) std::ignore = nice(kHandshakeNiceness);
    while (!context_.stopped()) {
      try {
        context_.run();
      } catch (const std::exception& error) {
        failure_warning_.log(fmt::format("A request failed: {}", error.what()));
      }
    }
  }

  void accept(Acceptor& acceptor) {
    acceptor.socket.async_accept(acceptor.peer,
                                 [this, &acceptor](error_code error, TcpSocket socket) {
                                   if (error) {
                                     accept_later(acceptor, error);
                                     return;
                                   }
                                   const net::Address peer = to_address(acceptor.peer.address());
                                   accept(acceptor);
                                   admit(std::move(socket), peer);
                                 });
  }

  // When descriptors have run out the connection stays queued, so trying again at once would spin.
  void accept_later(Acceptor& acceptor, error_code error) {
    accept_warning_.log(fmt::format("Cannot accept connections for now: {}.", error.message()));
    acceptor.retry.expires_after(kAcceptRetry);
    acceptor.retry.async_wait([this, &acceptor](error_code) { accept(acceptor); });
  }

  void admit(TcpSocket socket, const net::Address& peer) {
    // A proxy's connections belong to many people, whom only their requests tell apart.
    const auto holder = is_trusted_proxy(peer, settings_) ? std::nullopt : std::optional(peer);
    Quota::Ticket ticket = quotas_.regular.take(holder);
    const SessionOptions& options = ticket ? session_options_ : reserve_options_;
    if (!ticket) ticket = quotas_.reserve.take(holder);
    if (!ticket) return refuse(peer);
    error_code ignored;
    socket.set_option(tcp::no_delay(true), ignored);
    start_session(std::move(socket), peer, std::move(ticket), options);
  }

  // A connection that gets no answer is closed.
  void answer_if_priority(const Request& request, const Respond& respond) {
    if (!listen_options_.has_priority(request)) return refuse(request.peer);
    session_options_.handler(request, respond);
  }

  void refuse(const net::Address& peer) {
    listen_options_.on_refusal();
    limit_warning_.log(fmt::format(
        "Refusing connections from {}: limits.connections or limits.connections_per_address is "
        "reached.",
        peer.text()));
  }

  ListenOptions listen_options_;
  const Settings& settings_;
  ConnectionQuotas& quotas_;
  SessionOptions session_options_;
  SessionOptions reserve_options_;
  RareWarning accept_warning_;
  RareWarning limit_warning_;
  RareWarning failure_warning_;
  asio::io_context context_{1};
  std::list<Acceptor> acceptors_;
  std::jthread thread_;
};

HttpServer::HttpServer(ListenOptions listen_options, const Settings& settings,
                       ConnectionQuotas& quotas, Handler handler)
    : listener_(std::make_unique<Listener>(std::move(listen_options), settings, quotas,
                                           std::move(handler))) {}

HttpServer::~HttpServer() = default;

int HttpServer::port() const {
  return listener_->port();
}

}  // namespace coil::server
