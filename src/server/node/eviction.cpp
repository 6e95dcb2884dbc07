#include "server/node/eviction.hpp"

namespace coil::server {

void evict(Presence& presence, Rooms& rooms, const Presence::Filter& people,
           engine::CloseReason reason, const std::optional<protocol::Dismissal>& note) {
  presence.end_streams(people);
  for (const Participant& participant : presence.participants(people)) {
    rooms.edit_seat(participant, &room::Room::dismiss, reason, note);
  }
}

void evict_banned(Presence& presence, Rooms& rooms, const Sanction& ban) {
  evict(presence, rooms, std::bind_front(&Sanction::applies_to, ban), engine::CloseReason::kBanned,
        protocol::Dismissal{ban.reason, displayed_end_time(ban.until)});
}

}  // namespace coil::server
