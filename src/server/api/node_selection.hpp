// Chooses the node of a cluster that seats a player or opens a room.
#pragma once

#include "server/api/call.hpp"
#include "server/node/room_lookup.hpp"
#include "server/node/shared_limits.hpp"

namespace coil::server {

// The mode of the public room that a request for a seat asks for. Throws a Refusal for one that the
// server does not offer.
match::ModeIndex public_mode_of(const Call& call);

// These two are for Route::node.
std::string node_for_seat(const Rooms& rooms, Cluster& cluster, const RoomLookup& room_lookup,
                          const SharedLimits& limits, const Call& call);
std::string node_for_new_room(Rooms& rooms, const Cluster& cluster, const Call& call);

// Relays a request for a public seat to another node, if this one has none free and the other has.
// Returns whether it did.
bool relay_if_full(const Rooms& rooms, Cluster& cluster, const Call& call);

}  // namespace coil::server
