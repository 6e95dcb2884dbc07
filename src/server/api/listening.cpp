#include "server/api/listening.hpp"

#include "server/services.hpp"

namespace coil::server {

Audience audience_of(const Call& call) {
  struct Held {
    Held(Quota::Ticket place, Presence& presence, const Person& person)
        : ticket(std::move(place)), visit(presence, {.person = person}) {}

    Quota::Ticket ticket;
    Presence::Hold visit;
  };
  Quota::Ticket ticket = call.services.listeners.take(call.caller.address);
  if (!ticket) refuse_over_limit(call, "limits.players_per_address");
  const auto held =
      std::make_shared<Held>(std::move(ticket), call.services.presence, call.person());
  return {.still_welcome = [held] { return !held->visit.ended(); }};
}

std::string notices_for(std::string_view whom) {
  return "notices " + std::string(whom);
}

}  // namespace coil::server
