// What the front thread hands to a room: requests for seats, and then sockets.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "net/descriptor.hpp"
#include "protocol/profile.hpp"
#include "server/limits/quota.hpp"

namespace coil::server {

struct SeatRequest {
  std::string token;
  protocol::Profile profile;
  // Counts against its address for as long as the seat is held. Shared, since jobs are copied.
  std::shared_ptr<Quota::Ticket> ticket;
};

enum class SeatOutcome : std::uint8_t { kReserved, kFull, kBusy, kStopping };

struct Arrival {
  net::Descriptor socket;  // just after its WebSocket handshake
  Quota::Ticket ticket;
};

}  // namespace coil::server
