// The bots that keep a match lively. Most of the time they are not players, and one that dies is
// replaced by a new one. For a round of a mode that ranks bots, they enter as players.
#pragma once

#include <vector>

#include "match/mode.hpp"
#include "match/state.hpp"

namespace coil::match {

// Before each tick. `spawning` lists the players who are about to get a snake, and gets the bots
// among the players added.
void update_bots(State& state, const Mode& mode, std::vector<PlayerId>& spawning);

// After a round, its bots stop being players. Their snakes go on.
void release_ranked_bots(State& state);

// How many snakes a round that starts now will have.
std::size_t expected_snakes(const State& state);

}  // namespace coil::match
