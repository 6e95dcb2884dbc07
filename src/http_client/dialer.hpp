// Gets seats and opens WebSockets, many at a time, without ever blocking its caller.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/socket.hpp"

namespace coil::http_client {

// Where the players go.
struct Target {
  std::string url = "http://127.0.0.1:8080";
  std::vector<std::string> rooms;  // are joined in turn. With none, the server chooses public ones.
  std::string join_code;           // for a server that asks for one
};

// Both are empty until the server has given a seat.
struct Seat {
  std::string socket;
  std::string token;

  // The socket is ws/NODE/ROOM in a cluster, and otherwise ws/ROOM.
  std::string room() const { return socket.substr(socket.rfind('/') + 1); }
  std::string node() const {
    const std::size_t start = socket.find('/') + 1;
    const std::size_t end = socket.find('/', start);
    return end == std::string::npos ? "" : socket.substr(start, end - start);
  }
};

struct Dialed {
  Seat seat;
  std::optional<net::Socket> socket;  // just after its handshake
  std::string error;                  // why there is none
};

class Dialer {
 public:
  using Done = std::function<void(Dialed)>;

  // Throws for a URL that is not HTTP or HTTPS or whose host is unknown, and for a wrong join code.
  explicit Dialer(const Target& target);
  ~Dialer();

  // Asks for a new seat under `name`, unless `seat` is one already. In a cluster it first asks
  // where that seat's room is now, and takes a new seat if the room is gone.
  void dial(std::string name, Seat seat, Done done);
  // Calls `done` for the dials that have ended.
  void poll();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace coil::http_client
