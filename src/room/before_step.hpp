// The first half of a room's tick: timeouts, and the commands that follow from seats and links.
#pragma once

#include "room/room_state.hpp"

namespace coil::room {

void expire_links_and_seats(RoomState& room);

// Spawns, steering, and whatever else the match has to know of the seats.
void submit_seat_commands(RoomState& room, engine::Workers* workers);

}  // namespace coil::room
