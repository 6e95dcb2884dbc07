// A player's current socket, if any, and the kernel's byte counts for it.
#pragma once

#include <cstdint>
#include <optional>

#include "net/web_socket.hpp"

namespace coil::load {

// With the IPv4 and TCP headers of every segment, bare acknowledgements included.
struct WireBytes {
  std::uint64_t down = 0;
  std::uint64_t up = 0;
};

class Connection final : public engine::Transport {
 public:
  void send(engine::Bytes message) override {
    if (socket) socket->send(message);
  }
  void close(engine::CloseReason reason) override {
    if (socket) socket->close(static_cast<std::uint16_t>(reason), key_of(reason));
  }
  // Resets the TCP connection, as when a program is killed.
  void reset();

  WireBytes wire_bytes() const;

  std::optional<net::WebSocket> socket;
};

}  // namespace coil::load
