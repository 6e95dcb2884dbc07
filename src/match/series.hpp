// The points that people take from each round of a series, and the standings that they add up to.
#pragma once

#include <cstddef>

#include "match/state.hpp"

namespace coil::match {

// So many people have a row in one series' standings.
inline constexpr std::size_t kMaxStandings = 4096;

// Gives each person in state.results one point, and one more for each person whom they finished
// ahead of. Bots neither get points nor cost any. Of two tabs, the better one counts.
void add_results_to_standings(State& state);

}  // namespace coil::match
