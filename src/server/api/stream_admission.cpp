#include "server/api/stream_admission.hpp"

#include <limits>

namespace coil::server {
namespace {

// A page may be changing from one stream to another.
constexpr int kStreamsPerPlayer = 2;
constexpr int kConnectionsPerMenuGuest = 10;

}  // namespace

StreamAdmission::StreamAdmission(const Limits& limits, Presence& presence)
    : presence_(presence),
      players_(std::numeric_limits<int>::max(), kStreamsPerPlayer * limits.players_per_address),
      menu_guests_(limits.connections / kConnectionsPerMenuGuest, limits.players_per_address) {}

Subscriber StreamAdmission::admit(const Call& call) {
  const Person person = call.person();
  const bool on_menu = !call.account && !presence_.is_seated(person);
  const auto slot = (on_menu ? menu_guests_ : players_).take(person.address, person.browser);
  if (!slot) refuse_over_limit(call, "limits.players_per_address");
  const auto registration = std::make_shared<Presence::Registration>(
      presence_,
      Participant{.person = person, .badge = {.name = call.account ? call.account->name : ""}});
  const UnixTime expires_at = call.token ? call.token->expires_at : kForever;
  const auto keep_open = [slot, registration, expires_at] {
    return !slot->replaced() && !registration->ended() && unix_now() < expires_at;
  };
  return {.keep_open = keep_open, .over_web_socket = call.request.wants_web_socket};
}

}  // namespace coil::server
