// Blocking HTTP and WebSocket clients for a server on loopback. They use Beast's frame code, so
// they share none with the server.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/transport.hpp"

namespace coil::peer {

using Headers = std::map<std::string, std::string>;

struct Call {
  std::string method = "GET";
  std::string target = "/";
  Headers headers;
  std::string body;
};

struct Reply {
  int status = 0;  // 0 when the server hung up instead
  Headers headers;
  std::string body;
  std::vector<std::string> cookies;  // each Set-Cookie

  // A member of the JSON body, or a path such as "top/0/name": a string as it is, and anything else
  // as JSON.
  std::string json(const std::string& member) const;
};

class Connection {
 public:
  explicit Connection(int port, const std::string& from_address = "127.0.0.1");
  ~Connection();

  Reply fetch(const Call& call);
  void send_request(const Call& call);
  // The WebSocket handshake. Throws if it fails.
  void upgrade(const std::string& target);

  // Bytes as they are, with no framing.
  void send_raw(std::string_view bytes);
  std::string read_until_hang_up();
  // Up to and with `end`. Empty if the server hangs up first.
  std::string read_through(std::string_view end);

  // In frames of `fragment_bytes`, if that is not 0.
  void send(engine::Bytes message, std::size_t fragment_bytes = 0);
  void ping(const std::string& payload);
  void close();
  // Nothing once the socket has closed.
  std::optional<std::vector<std::uint8_t>> receive();
  // Reads to the end, and gives the close frame's code and text, such as "4007 stopping".
  std::string wait_for_close();

  std::vector<std::string> pongs;

 private:
  struct Streams;
  std::unique_ptr<Streams> streams_;
};

// Asks again and again, and gives up only after a long time.
bool eventually(const std::function<bool()>& done);

Reply fetch(int port, const Call& call);
// A handshake as a plain request, to see why it is refused.
Call upgrade_call(const std::string& target, Headers headers = {});
Call join_call(const std::string& name, const Headers& headers = {});
// `more` is further members of the body, such as `"watch": true`.
Call join_room_call(const std::string& room, const std::string& more = "",
                    const Headers& headers = {});
Call create_room_call(const std::string& body = "{}", const Headers& headers = {});

}  // namespace coil::peer
