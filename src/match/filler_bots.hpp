// Filler bots keep a match lively. They are not players: one that dies is replaced by a new one.
#pragma once

#include "match/state.hpp"

namespace coil::match {

// Before each tick. `joining` is the number of players who are about to get a snake.
void update_filler_bots(State& state, int joining);

}  // namespace coil::match
