// Removes people from this node: frees their seats, and closes their event streams.
#pragma once

#include "server/rooms/rooms.hpp"
#include "server/store/sanctions.hpp"

namespace coil::server {

void evict(Presence& presence, Rooms& rooms, const Presence::Filter& people,
           engine::CloseReason reason,
           const std::optional<protocol::Dismissal>& note = std::nullopt);
void evict_banned(Presence& presence, Rooms& rooms, const Sanction& ban);

}  // namespace coil::server
