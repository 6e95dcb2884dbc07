#include "server/api/refusals.hpp"

#include <fmt/core.h>

namespace coil::server {

Response denial_response(Denial denial) {
  switch (denial) {
    case Denial::kServerFull:
      return error_response(503, "server_full", "Every seat on this server is taken.");
    case Denial::kBusy:
      return error_response(503, "server_busy", "The server is too busy to take more players.");
    case Denial::kNoSuchRoom:
      return error_response(404, "room_not_found", "No room has this code. It may have closed.");
    case Denial::kRoomFull:
      return error_response(409, "room_full", "Every seat in this room is taken.");
    case Denial::kKicked:
      return error_response(403, "kicked", "The owner of this room has removed you from it.");
    case Denial::kRoomsOff:
      return error_response(403, "rooms_off", "This server has no private rooms.");
    case Denial::kTooManyRooms:
      return error_response(503, "too_many_rooms",
                            "This server has no space for another private room.");
    case Denial::kTooManyOwnRooms:
      return error_response(429, "too_many_rooms",
                            "Too many rooms made from your address are still open.");
    case Denial::kStopping:
      break;
  }
  return error_response(503, "stopping", "The server is stopping.");
}

Response OverLimit::refuse(const Caller& caller, std::string_view setting) {
  warning_.log(fmt::format("{} has reached {}. If it is a proxy, add it to trusted_proxies.",
                           caller.address.text(), setting));
  Response response =
      error_response(429, "too_many_requests", "Too many players or requests from your address.");
  response.headers.emplace_back("Retry-After", "10");
  return response;
}

}  // namespace coil::server
