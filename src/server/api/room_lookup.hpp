// Which node of a cluster must answer a request that is about a room.
#pragma once

#include "server/api/call.hpp"
#include "server/rooms/room_summary.hpp"

namespace coil::server {

// On any node. The liveliest first.
std::vector<RoomSummary> all_rooms(Services& services);
std::optional<RoomSummary> find_room(Services& services, std::string_view code);

// These are for Route::node. Each gives this node if there is no such room.
std::string node_of_room(const Call& call, std::string_view code);
std::string node_of_room_in_path(const Call& call);
std::string node_of_room_in_body(const Call& call);

}  // namespace coil::server
