#include "server/api/event_streams.hpp"

#include "server/node/services.hpp"

namespace coil::server {

Audience audience_of(const Call& call) {
  Services& services = call.services;
  const Person person = call.person();
  const bool on_menu = !call.account && !services.presence.is_seated(person);
  const auto slot =
      (on_menu ? services.menu_guests : services.listeners).take(person.address, person.browser);
  if (!slot) refuse_over_limit(call, "limits.players_per_address");
  const auto participant = std::make_shared<Presence::Registration>(
      services.presence,
      Participant{.person = person, .badge = {.name = call.account ? call.account->name : ""}});
  return {
      .still_welcome = [slot, participant] { return !slot->replaced() && !participant->ended(); },
      .over_web_socket = call.request.wants_web_socket};
}

std::optional<Participant> own_seat(const Presence& presence, std::string_view room,
                                    const Person& person) {
  if (auto seat = presence.seat_in(room, person)) return seat;
  return presence.seat_in(room, {.browser = person.browser});
}

bool lost_its_cookie(const Call& call, std::string_view room) {
  return !room.empty() && !call.new_browser_token.empty();
}

Refusal no_seat(const Call& call, std::string_view room) {
  if (lost_its_cookie(call, room)) {
    return {403, "cookie_not_kept", "Send the coil_guest cookie that came with the seat."};
  }
  return {403, "not_in_room", "You have no seat in this room."};
}

std::string notices_for(std::string_view whom) {
  return "notices " + std::string(whom);
}

}  // namespace coil::server
