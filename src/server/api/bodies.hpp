// Reads and checks the JSON bodies of requests. A bad one gives the response that says why.
#pragma once

#include <string_view>
#include <variant>

#include "server/http/message.hpp"
#include "server/rooms/rooms.hpp"

namespace coil::server {

// The guest has no token or identity yet, and the room's code is as it was typed.
std::variant<SeatRequest, Response> read_seat_request(std::string_view body);
std::variant<RoomPlan, Response> read_room_plan(std::string_view body);

}  // namespace coil::server
