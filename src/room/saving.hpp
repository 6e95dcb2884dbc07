// Saves a room's seats and match, and restores them.
#pragma once

#include <cstdint>

#include "room/room_state.hpp"
#include "room/saved_room.hpp"

namespace coil::room {

// How long a restored room stands still if nobody is back, and then how long it keeps the seats of
// those who were connected or had a snake.
inline constexpr int kRejoinSeconds = 30;

// All but the snapshot. Commands that are waiting for the next tick are not saved.
SavedRoom save_without_snapshot(const RoomState& room);

struct RestoredMatch {
  match::Match match;
  Restored how;
};

RestoredMatch restore_match(const SavedRoom& saved, const RoomOptions& options, std::uint64_t seed);

// Into a room that has no seats, and has the match that restore_match() gave.
void restore_seats(RoomState& room, const SavedRoom& saved);

}  // namespace coil::room
