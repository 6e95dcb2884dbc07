// Opens the saved rooms when the server starts.
#pragma once

#include "server/rooms/rooms.hpp"
#include "server/saving/room_folder.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

// When it returns, the rooms are open and their people are in the Presence. It does not check
// those people's logins and bans: the Reconciler does.
void restore_rooms(RoomFolder& folder, const Limits& limits, Sql& sql, Rooms& rooms, Chat& chat,
                   Quota& players);

}  // namespace coil::server
