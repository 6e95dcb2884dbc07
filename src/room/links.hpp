// Closing links, and telling a link what its seat may do.
#pragma once

#include "room/room_state.hpp"

namespace coil::room {

// These two ignore a stale id. The link's seat is kept for the grace period.
void drop_link(RoomState& room, LinkId id);
void close_link(RoomState& room, LinkId id, engine::CloseReason reason);

// Whether the seat's client may judge its own collisions.
bool may_self_judge(const RoomOptions& options, const Seat& seat);

// Does nothing for a seat that has no link.
void send_seating(RoomState& room, const Seat& seat);

}  // namespace coil::room
