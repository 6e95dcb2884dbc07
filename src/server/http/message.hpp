// Requests and responses as handlers see them, free of Beast.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <boost/json/fwd.hpp>

#include "net/address.hpp"
#include "net/socket.hpp"
#include "server/limits/quota.hpp"

namespace coil::server {

inline constexpr std::size_t kMaxHeaderBytes = 16 * 1024;
inline constexpr std::size_t kMaxBodyBytes = 64 * 1024;

struct Request {
  std::string method;
  std::string target;
  // By lower-case name. The values of a repeated header are joined with commas.
  std::map<std::string, std::string, std::less<>> headers;
  std::string body;
  net::Address peer;
  int port = 0;  // the server's
  bool wants_web_socket = false;
  int hops = 0;  // how often a node has relayed it to another

  // Empty when it is absent.
  std::string_view header(std::string_view name) const;
};

// An accepted socket, which counts against the connection limits wherever it goes.
struct Connection {
  net::Socket socket;
  Quota::Ticket ticket;
};

struct Response {
  int status = 200;
  std::vector<std::pair<std::string, std::string>> headers;
  std::variant<std::string, std::string_view> body;  // a view only of what outlives the server
  std::string_view refusal;                          // the error's key, a string literal
  // If set, the answer is the WebSocket handshake instead, and this then gets the connection.
  std::function<void(Connection)> take_web_socket;
  std::string_view subprotocol;  // that the handshake agrees to, a string literal
  // If set, this gets the connection after the headers, and writes a body of no set length.
  std::function<void(Connection)> take_stream;
};

// Is called once for each request, at any time and from any thread.
using Respond = std::function<void(Response)>;
using Handler = std::function<void(const Request&, Respond)>;

Response json_response(int status, const boost::json::object& object);
// `key` is for programs and translations, `message` for people.
Response error_response(int status, std::string_view key, std::string_view message);

}  // namespace coil::server
