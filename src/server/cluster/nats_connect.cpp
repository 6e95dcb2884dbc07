#include "server/cluster/nats_connect.hpp"

#include <algorithm>
#include <charconv>
#include <mutex>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>
#include <nats/nats.h>
#include <openssl/ssl.h>
#include <sys/socket.h>

#include "net/address.hpp"
#include "server/base/log.hpp"
#include "server/base/text.hpp"

namespace coil::server {
namespace {

constexpr int kNatsTimeoutSeconds = 2;
constexpr int kNatsTimeoutMs = 1000 * kNatsTimeoutSeconds;

// A % that starts no escape stands for itself, where Boost.URL would refuse the text.
std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text[0]);
    unsigned char escaped = 0;
    const bool is_escape = byte == '%' && text.size() >= 3 &&
                           std::from_chars(&text[1], &text[2] + 1, escaped, 16).ptr == &text[2] + 1;
    decoded += static_cast<char>(is_escape ? escaped : byte);
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return decoded;
}

std::string_view without_scheme(std::string_view url) {
  const std::size_t end = url.find("://");
  return end == std::string_view::npos ? url : url.substr(end + 3);
}

NatsServer parse_nats_url(std::string_view url) {
  NatsServer server{.needs_tls = url.starts_with("tls://")};
  url = without_scheme(url);
  if (const std::size_t at = url.rfind('@'); at != std::string_view::npos) {
    const std::string_view login = url.substr(0, at);
    const std::size_t colon = login.find(':');
    server.user = percent_decoded(login.substr(0, colon));
    if (colon != std::string_view::npos) server.password = percent_decoded(login.substr(colon + 1));
    url.remove_prefix(at + 1);
  }
  server.address = url.substr(0, url.find('/'));
  const std::string host = server.address.substr(0, server.address.find(':'));
  if (!host.starts_with('[') && !net::Address::parse(host)) server.tls_name = host;
  return server;
}

// libnats puts credentials into its JSON greeting without escaping them.
std::string escaped_for_json(std::string_view text) {
  const std::string quoted = boost::json::serialize(boost::json::string_view(text));
  return quoted.substr(1, quoted.size() - 2);
}

// Set while this thread is inside natsConnection_Connect.
thread_local const NatsServer* server_being_dialled = nullptr;

void prepare_tls_handshake(const SSL* ssl, int event, int /*result*/) {
  if (event != SSL_CB_HANDSHAKE_START || server_being_dialled == nullptr) return;
  if (const std::string& name = server_being_dialled->tls_name; !name.empty()) {
    SSL_set_tlsext_host_name(const_cast<SSL*>(ssl), name.c_str());
  }
  const timeval timeout{.tv_sec = kNatsTimeoutSeconds};
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
    setsockopt(SSL_get_fd(ssl), SOL_SOCKET, option, &timeout, sizeof timeout);
  }
}

// libnats shakes hands on a blocking socket with no timeout, and its 3.4 sends no server name. It
// does not expose its SSL object, but OpenSSL shows each new one to whoever has an ex_data index.
void watch_tls_handshakes() {
  const auto on_new_ssl = [](void* ssl, void*, CRYPTO_EX_DATA*, int, long, void*) {
    if (server_being_dialled != nullptr) {
      SSL_set_info_callback(static_cast<SSL*>(ssl), prepare_tls_handshake);
    }
  };
  SSL_get_ex_new_index(0, nullptr, on_new_ssl, nullptr, nullptr);
}

void set_nats_options(natsOptions* options, const NatsServer& server, const std::string& name) {
  natsOptions_SetURL(options, ("nats://" + server.address).c_str());
  const std::string user = escaped_for_json(server.user);
  if (server.password) {
    natsOptions_SetUserInfo(options, user.c_str(), escaped_for_json(*server.password).c_str());
  } else if (!user.empty()) {
    natsOptions_SetToken(options, user.c_str());
  }
  natsOptions_SetSecure(options, server.needs_tls);
  // An announced server has an IP address, and the certificate of the one that announced it.
  if (!server.tls_name.empty() && !server.address.starts_with(server.tls_name)) {
    natsOptions_SetExpectedHostname(options, server.tls_name.c_str());
  }
  natsOptions_SetName(options, ("coil " + name).c_str());
  natsOptions_SetNoEcho(options, true);
  natsOptions_SetSendAsap(options, true);
  // The library's own reconnecting gives up for good after two authentication errors.
  natsOptions_SetAllowReconnect(options, false);
  natsOptions_SetTimeout(options, kNatsTimeoutMs);
  natsOptions_SetPingInterval(options, kNatsTimeoutMs);
  natsOptions_SetWriteDeadline(options, kNatsTimeoutMs);
  // Without a handler, libnats writes errors to standard error.
  natsOptions_SetErrorHandler(
      options,
      [](natsConnection*, natsSubscription*, natsStatus status, void*) {
        log_debug(fmt::format("NATS: {}", natsStatus_GetText(status)));
      },
      nullptr);
}

}  // namespace

std::vector<NatsServer> parse_nats_urls(std::string_view urls) {
  std::vector<NatsServer> servers;
  std::ranges::transform(split(urls, ", "), std::back_inserter(servers), parse_nats_url);
  const bool needs_tls = std::ranges::any_of(servers, &NatsServer::needs_tls);
  const auto with_login =
      std::ranges::find_if(servers, [](const NatsServer& one) { return !one.user.empty(); });
  for (NatsServer& server : servers) {
    server.needs_tls = needs_tls;
    if (!server.user.empty() || with_login == servers.end()) continue;
    server.user = with_login->user;
    server.password = with_login->password;
  }
  return servers;
}

NatsConnection connect_to_nats(const NatsServer& server, const std::string& client_name) {
  static std::once_flag watching;
  std::call_once(watching, watch_tls_handshakes);
  natsOptions* options = nullptr;
  natsConnection* connection = nullptr;
  natsStatus status = natsOptions_Create(&options);
  if (status == NATS_OK) {
    set_nats_options(options, server, client_name);
    server_being_dialled = &server;
    status = natsConnection_Connect(&connection, options);
    server_being_dialled = nullptr;
    natsOptions_Destroy(options);
  }
  if (status == NATS_OK) return {connection, natsConnection_Destroy};
  // The details of other errors may quote part of a mistyped URL.
  const char* details = status == NATS_SSL_ERROR ? nats_GetLastError(nullptr) : nullptr;
  throw std::runtime_error(details != nullptr ? details : natsStatus_GetText(status));
}

std::vector<NatsServer> announced_servers(const NatsConnection& connection,
                                          const NatsServer& server) {
  char** urls = nullptr;
  int count = 0;
  natsConnection_GetDiscoveredServers(connection.get(), &urls, &count);
  std::vector<NatsServer> servers(count, server);
  for (int i = 0; i < count; ++i) {
    servers[i].address = without_scheme(urls[i]);
    std::free(urls[i]);
  }
  std::free(static_cast<void*>(urls));
  return servers;
}

}  // namespace coil::server
