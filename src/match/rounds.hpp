// A round from its start to its podium, and the next one after it.
#pragma once

#include "match/mode.hpp"
#include "match/state.hpp"

namespace coil::match {

// The next round of state.series. Everyone starts with a new snake, and so on equal terms.
void start_round(State& state, Mode& mode);

// Ends the running round with no results, and the series with it.
void cancel_round(State& state);

// Between rounds, anyone may.
bool may_spawn(const State& state, const Mode& mode, const Player& player);

// Before the spawns of a tick: starts a round that is due, and sets the mode's border and goal.
void prepare_round_tick(State& state, Mode& mode);

struct RoundRequests {
  bool end = false;
  bool merge_scores = false;
};

// After the arena's tick: scores it, moves the clock on, and ends a round that is over.
void finish_round_tick(State& state, Mode& mode, RoundRequests requests);

}  // namespace coil::match
