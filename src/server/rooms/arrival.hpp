// What the front thread hands to a room: requests for seats, and then sockets.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "net/descriptor.hpp"
#include "protocol/profile.hpp"
#include "server/limits/quota.hpp"

namespace coil::server {

struct SeatRequest {
  std::string token;
  protocol::Profile profile;
};

enum class SeatOutcome : std::uint8_t { kReserved, kFull, kBusy, kStopping };

struct Arrival {
  net::Descriptor socket;                // just after its WebSocket handshake
  std::array<Quota::Ticket, 2> tickets;  // as a connection, and as a player
};

}  // namespace coil::server
