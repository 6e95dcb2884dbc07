#include "server/api/caller_seat.hpp"

namespace coil::server {

std::optional<Participant> own_seat(const Presence& presence, std::string_view room,
                                    const Person& person) {
  if (auto seat = presence.seat_in(room, person)) return seat;
  return presence.seat_in(room, {.browser = person.browser});
}

bool lacks_browser_cookie(const Call& call, std::string_view room) {
  return !room.empty() && !call.new_browser_token.empty();
}

Refusal no_seat(const Call& call, std::string_view room) {
  if (lacks_browser_cookie(call, room)) {
    return {403, "cookie_not_kept", "Send the coil_guest cookie that came with the seat."};
  }
  return {403, "not_in_room", "You have no seat in this room."};
}

std::string node_of_room_in_body(const RoomLookup& room_lookup, const Call& call) {
  return room_lookup.node_of(call.body().text("room"));
}

}  // namespace coil::server
