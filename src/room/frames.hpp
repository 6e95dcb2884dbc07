// The end of a room's tick: the tick is added to each link's frame, and the frames are sent.
#pragma once

#include "room/room_state.hpp"

namespace coil::room {

// For `interval`, see Room::set_send_interval().
void send_frames(RoomState& room, int interval, engine::Workers* workers);

}  // namespace coil::room
