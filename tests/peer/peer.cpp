#include "tests/peer/peer.hpp"

#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

namespace coil::peer {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;

struct Connection::Streams {
  std::string host;
  asio::io_context context;
  tcp::socket socket{context};
  websocket::stream<tcp::socket&, false> web_socket{socket};
  boost::beast::flat_buffer buffer;
  std::string unread;
};

std::string Reply::json(const std::string& member) const {
  const boost::json::value value = boost::json::parse(body).at_pointer('/' + member);
  return value.is_string() ? std::string(value.get_string()) : boost::json::serialize(value);
}

Connection::Connection(int port, const std::string& from_address)
    : streams_(std::make_unique<Streams>()) {
  streams_->host = "127.0.0.1:" + std::to_string(port);
  streams_->socket.open(tcp::v4());
  streams_->socket.bind({asio::ip::make_address(from_address), 0});
  streams_->socket.connect(tcp::endpoint(asio::ip::address_v4::loopback(), port));
  streams_->socket.set_option(tcp::no_delay(true));
  streams_->web_socket.binary(true);
  streams_->web_socket.control_callback([this](websocket::frame_type type, auto payload) {
    if (type == websocket::frame_type::pong) pongs.emplace_back(payload);
  });
}

Connection::~Connection() = default;

void Connection::send_request(const Call& call) {
  std::string request = call.method + ' ' + call.target + " HTTP/1.1\r\n";
  Headers headers = call.headers;
  headers.insert({{"Host", streams_->host}, {"Content-Length", std::to_string(call.body.size())}});
  for (const auto& [name, value] : headers) {
    request.append(name).append(": ").append(value).append("\r\n");
  }
  send_raw(request + "\r\n" + call.body);
}

Reply Connection::fetch(const Call& call) {
  send_request(call);
  http::response_parser<http::string_body> parser;
  parser.skip(call.method == "HEAD");
  error_code error;
  http::read(streams_->socket, streams_->buffer, parser, error);
  if (error) return {};
  Reply reply{.status = static_cast<int>(parser.get().result_int()), .body = parser.get().body()};
  for (const auto& field : parser.get()) {
    reply.headers[field.name_string()] = field.value();
    if (field.name() == http::field::set_cookie) reply.cookies.emplace_back(field.value());
  }
  return reply;
}

void Connection::upgrade(const std::string& target) {
  streams_->web_socket.handshake(streams_->host, target);
}

void Connection::send_raw(std::string_view bytes) {
  error_code ignored;
  asio::write(streams_->socket, asio::buffer(bytes), ignored);
}

std::string Connection::read_until_hang_up() {
  std::string bytes;
  error_code ignored;
  asio::read(streams_->socket, asio::dynamic_buffer(bytes), ignored);
  return bytes;
}

std::string Connection::read_through(std::string_view end) {
  std::string& unread = streams_->unread;
  error_code ignored;
  const std::size_t size =
      asio::read_until(streams_->socket, asio::dynamic_buffer(unread), std::string(end), ignored);
  std::string bytes = unread.substr(0, size);
  unread.erase(0, size);
  return bytes;
}

void Connection::send(engine::Bytes message, std::size_t fragment_bytes) {
  error_code ignored;
  do {
    const std::size_t size =
        fragment_bytes == 0 ? message.size() : std::min(fragment_bytes, message.size());
    streams_->web_socket.write_some(size == message.size(), asio::buffer(message.data(), size),
                                    ignored);
    message = message.subspan(size);
  } while (!message.empty());
}

void Connection::ping(const std::string& payload) {
  streams_->web_socket.ping(payload.c_str());
}

void Connection::close() {
  streams_->web_socket.close(websocket::close_code::going_away);
}

std::optional<std::vector<std::uint8_t>> Connection::receive() {
  std::vector<std::uint8_t> message;
  auto buffer = asio::dynamic_buffer(message);
  error_code error;
  streams_->web_socket.read(buffer, error);
  return error ? std::nullopt : std::optional(message);
}

std::string Connection::wait_for_close() {
  while (receive()) {
  }
  const websocket::close_reason& reason = streams_->web_socket.reason();
  return std::to_string(reason.code) + ' ' + reason.reason.c_str();
}

bool eventually(const std::function<bool()>& done) {
  for (int tries = 0; tries < 600; ++tries) {
    if (done()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return false;
}

Reply fetch(int port, const Call& call) {
  return Connection(port).fetch(call);
}

Call upgrade_call(const std::string& target, Headers headers) {
  headers.insert({{"Connection", "Upgrade"},
                  {"Upgrade", "websocket"},
                  {"Sec-WebSocket-Version", "13"},
                  {"Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA=="}});
  return {.target = target, .headers = headers};
}

Call join_call(const std::string& name, const Headers& headers) {
  return {"POST", "/api/join", headers, R"({"name": ")" + name + R"("})"};
}

Call join_room_call(const std::string& room, const std::string& more, const Headers& headers) {
  return {"POST", "/api/join", headers,
          R"({"room": ")" + room + (more.empty() ? "\"" : "\", ") + more + '}'};
}

Call create_room_call(const std::string& body, const Headers& headers) {
  return {"POST", "/api/rooms", headers, body};
}

}  // namespace coil::peer
