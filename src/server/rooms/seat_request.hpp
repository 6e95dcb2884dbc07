// What the HTTP thread hands to a room: requests for seats, and then sockets.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "net/socket.hpp"
#include "room/seat.hpp"
#include "server/limits/quota.hpp"
#include "server/store/person.hpp"

namespace coil::server {

struct SeatRequest {
  room::Guest guest;
  Person person;
  std::string room;                          // empty for a public room of the server's choice
  match::ModeIndex mode = match::kFreeMode;  // of that room
  std::string owner_key;
  // If set, a full room refuses the request rather than replace a seat that the person is using.
  bool may_go_elsewhere = false;
  // A seat counts against its address in this, unless it is a ghost's or an event's.
  Quota* players = nullptr;
};

// Why a request for a seat, or for a new room, is turned down.
enum class Denial : std::uint8_t {
  kServerFull,
  kBusy,
  kStopping,
  kNoSuchRoom,
  kRoomFull,
  kAddressFull,
  kKicked,
  kLocked,
  kNoBots,
  kRoomsOff,
  kTooManyRooms,
  kTooManyOwnRooms,
};

struct Reservation {
  std::string room;
  std::string token;
  std::string name;
  bool pending = false;
};

using SeatOutcome = std::variant<Reservation, Denial>;

struct IncomingSocket {
  net::Socket socket;  // just after its WebSocket handshake
  Quota::Ticket ticket;
  bool speaks_json = false;
};

}  // namespace coil::server
