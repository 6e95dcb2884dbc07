// The second half of a room's tick: what the match did reaches the seats, and then the links.
#pragma once

#include "room/room_state.hpp"

namespace coil::room {

// Births, kills, deaths, and the start and end of a round.
void apply_match_events(RoomState& room);

void compile_broadcast(RoomState& room);
void write_frames(RoomState& room);
// Each link sends on one tick in every `interval`.
void send_frames(RoomState& room, int interval);

}  // namespace coil::room
