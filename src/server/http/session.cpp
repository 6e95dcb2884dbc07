#include "server/http/session.hpp"

#include <memory>
#include <optional>

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "net/stream.hpp"
#include "server/base/text.hpp"
#include "server/http/security_headers.hpp"

namespace coil::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using boost::system::error_code;

constexpr auto kResponseTimeout = std::chrono::seconds(60);
constexpr auto kDrainTimeout = std::chrono::seconds(2);
constexpr std::size_t kDrainBytes = 4096;
// The first byte of a TLS handshake, with which no HTTP request starts.
constexpr std::uint8_t kHandshakeRecord = 22;

Request to_request(const http::request<http::string_body>& message, const net::Address& peer,
                   int port) {
  Request request{.method = message.method_string(),
                  .target = message.target(),
                  .body = message.body(),
                  .peer = peer,
                  .port = port,
                  .wants_web_socket = beast::websocket::is_upgrade(message)};
  for (const auto& field : message) {
    std::string& value = request.headers[lower_case(field.name_string())];
    value.append(value.empty() ? "" : ", ").append(field.value());
  }
  return request;
}

Response refusal_for(error_code error) {
  if (error == http::error::header_limit) {
    return error_response(431, "bad_request", "The request's headers are too large.");
  }
  if (error == http::error::body_limit) {
    return error_response(413, "bad_request", "The request's body is too large.");
  }
  return error_response(400, "bad_request", "This is not a valid HTTP request.");
}

class Session : public std::enable_shared_from_this<Session> {
 public:
  Session(TcpSocket socket, const net::Address& peer, Quota::Ticket ticket,
          const SessionOptions& options)
      : options_(options),
        peer_(peer),
        ticket_(std::move(ticket)),
        stream_(std::move(socket)),
        deadline_(stream_.get_executor()) {}

  // The handshake and the first request share one deadline.
  void start() {
    close_after(options_.request_timeout);
    if (options_.tls == nullptr) return read_request({});
    socket().async_receive(asio::buffer(&first_byte_, 1), TcpSocket::message_peek,
                           then(&Session::choose_protocol));
  }

 private:
  using Step = void (Session::*)(error_code);

  // Every operation ends in this one type, so that Asio's templates are built once for each.
  struct Continuation {
    std::shared_ptr<Session> session;
    Step step;
    void operator()(error_code error, std::size_t = 0) const { (*session.*step)(error); }
  };

  Continuation then(Step step) { return {shared_from_this(), step}; }

  TcpSocket& socket() { return stream_.next_layer(); }

  void close_after(Clock::duration timeout) {
    deadline_.expires_after(timeout);
    deadline_.async_wait([weak = weak_from_this()](error_code cancelled) {
      const std::shared_ptr<Session> self = cancelled ? nullptr : weak.lock();
      // The timer may have been set again just as it fired.
      if (self && self->deadline_.expiry() <= Clock::now()) self->socket().close(cancelled);
    });
  }

  // People type http:// for the HTTPS port too, so every port takes both.
  void choose_protocol(error_code error) {
    if (error || first_byte_ != kHandshakeRecord) return read_request(error);
    const net::TlsContext context = options_.tls->context();
    if (!context || !options_.tls->allows_handshake(peer_)) return;
    stream_.start_tls(context).async_handshake(asio::ssl::stream_base::server,
                                               then(&Session::read_request));
  }

  void read_request(error_code error) {
    if (error) return;
    parser_.emplace();
    parser_->header_limit(kMaxHeaderBytes);
    parser_->body_limit(kMaxBodyBytes);
    http::async_read(stream_, buffer_, *parser_, then(&Session::handle_request));
  }

  void handle_request(error_code error) {
    close_after(kResponseTimeout);
    if (error) {
      if (parser_->got_some()) write_response(refusal_for(error), false);
      return;
    }
    const bool lacks_tls = options_.tls != nullptr && stream_.tls() == nullptr;
    const Handler& handler = lacks_tls ? options_.tls->plain_handler : options_.handler;
    handler(to_request(parser_->get(), peer_, options_.port),
            [self = shared_from_this(), executor = stream_.get_executor()](Response late) {
              asio::post(executor, [self, response = std::move(late)]() mutable {
                self->answer(std::move(response));
              });
            });
  }

  void answer(Response response) {
    const bool upgrades = response.take_web_socket ||
                          (response.take_stream && beast::websocket::is_upgrade(parser_->get()));
    if (!upgrades) {
      write_response(std::move(response), parser_->keep_alive());
    } else if (buffer_.size() > 0) {
      write_response(error_response(400, "bad_request", "Data came before the handshake ended."),
                     false);
    } else {
      response_ = std::move(response);
      handshake_.emplace(stream_);
      if (!response_.subprotocol.empty()) {
        handshake_->set_option(beast::websocket::stream_base::decorator(
            [name = response_.subprotocol](beast::websocket::response_type& answer) {
              answer.set(http::field::sec_websocket_protocol, name);
            }));
      }
      handshake_->async_accept(parser_->get(), then(&Session::hand_over));
    }
  }

  void hand_over(error_code error) {
    if (error) return;
    net::Descriptor released(socket().release(error));
    const auto& take = response_.take_stream ? response_.take_stream : response_.take_web_socket;
    if (!error) take({stream_.hand_over(std::move(released)), std::move(ticket_)});
  }

  void write_response(Response response, bool keep_alive) {
    response_ = std::move(response);
    message_ = {};
    message_.result(response_.status);
    if (parser_->is_header_done()) message_.version(parser_->get().version());
    message_.keep_alive(keep_alive && !response_.take_stream);
    add_security_headers(response_);
    for (const auto& [name, value] : response_.headers) {
      message_.insert(name, value);
    }
    if (response_.take_stream && parser_->get().method() != http::verb::head) {
      http::async_write(stream_, message_, then(&Session::hand_over));
      return;
    }
    const auto body = std::visit([](std::string_view text) { return text; }, response_.body);
    if (message_.result() != http::status::not_modified) message_.content_length(body.size());
    if (parser_->get().method() != http::verb::head) message_.body() = {body.data(), body.size()};
    http::async_write(stream_, message_, then(&Session::finish_response));
  }

  void finish_response(error_code error) {
    if (error) return;
    response_ = {};
    if (message_.keep_alive()) {
      close_after(options_.request_timeout);
      return read_request(error);
    }
    close_after(kDrainTimeout);
    stream_.tls() != nullptr ? stream_.tls()->async_shutdown(then(&Session::hang_up))
                             : hang_up(error);
  }

  // Closing with unread input would reset the link, and the client could lose the response.
  void hang_up(error_code error) {
    socket().shutdown(TcpSocket::shutdown_send, error);
    drain(error);
  }

  void drain(error_code error) {
    if (error) return;
    buffer_.clear();
    socket().async_read_some(buffer_.prepare(kDrainBytes), then(&Session::drain));
  }

  const SessionOptions& options_;
  net::Address peer_;
  Quota::Ticket ticket_;
  net::Stream<TcpSocket> stream_;
  std::uint8_t first_byte_ = 0;
  asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor> deadline_;
  beast::flat_buffer buffer_{2 * kMaxHeaderBytes};
  std::optional<http::request_parser<http::string_body>> parser_;
  Response response_;
  http::response<http::span_body<const char>> message_;
  std::optional<beast::websocket::stream<net::Stream<TcpSocket>&, false>> handshake_;
};

}  // namespace

void start_session(TcpSocket socket, const net::Address& peer, Quota::Ticket ticket,
                   const SessionOptions& options) {
  std::make_shared<Session>(std::move(socket), peer, std::move(ticket), options)->start();
}

}  // namespace coil::server
