// The second half of a room's tick: what the match did reaches the seats.
#pragma once

#include "room/room_state.hpp"

namespace coil::room {

// Births, kills, deaths, and the start and end of a round.
void apply_match_events(RoomState& room);

void compile_broadcast(RoomState& room, engine::Workers* workers);

}  // namespace coil::room
