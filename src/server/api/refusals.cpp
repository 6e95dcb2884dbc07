#include "server/api/refusals.hpp"

#include <boost/json/serialize.hpp>

namespace coil::server {

Refusal refusal_of(Denial denial) {
  switch (denial) {
    case Denial::kServerFull:
      return {503, "server_full", "Every seat on this server is taken."};
    case Denial::kBusy:
      return {503, "server_busy", "The server is too busy to take more players."};
    case Denial::kNoSuchRoom:
      return {404, "room_not_found", "No room has this code. It may have closed."};
    case Denial::kRoomFull:
      return {409, "room_full", "Every seat in this room is taken."};
    case Denial::kAddressFull:
      return {429, "too_many_requests", "Too many players from your address."};
    case Denial::kKicked:
      return {403, "kicked", "The owner of this room has removed you from it."};
    case Denial::kLocked:
      return {403, "room_locked", "This room is locked."};
    case Denial::kNoBots:
      return {403, "bots_not_allowed",
              "This room takes no bots. Its owner can allow them in its settings."};
    case Denial::kRoomsOff:
      return {403, "rooms_off", "This server has no private rooms."};
    case Denial::kTooManyRooms:
      return {503, "too_many_rooms", "This server has no space for another private room."};
    case Denial::kTooManyOwnRooms:
      return {429, "too_many_rooms", "Too many rooms made from your address are still open."};
    case Denial::kStopping:
      break;
  }
  return {503, "stopping", "The server is stopping."};
}

Response refusal_response(const Refusal& refusal) {
  Response response = error_response(refusal.status, refusal.key, refusal.what());
  if (const auto& sanction = refusal.sanction) {
    response.body = boost::json::serialize(boost::json::object{
        {"error", refusal.key},
        {"message", refusal.what()},
        {"reason", sanction->reason},
        {"until", sanction->until == 0 ? boost::json::value() : sanction->until}});
  }
  if (refusal.key == "token_invalid") {
    response.headers.emplace_back("WWW-Authenticate", R"(Bearer error="invalid_token")");
  }
  if (refusal.status == 429) response.headers.emplace_back("Retry-After", "10");
  return response;
}

}  // namespace coil::server
