// What a room does with each message from a client. A request that its sender has no right to
// make changes nothing.
#pragma once

#include "room/room_state.hpp"

namespace coil::room {

// May close this link, or another.
void receive_packet(RoomState& room, LinkId id, engine::Bytes packet);

}  // namespace coil::room
