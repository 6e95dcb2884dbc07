// Plays many seeded rounds of bots, and counts who wins, to show whether a mode is fair.
#pragma once

#include <array>
#include <span>

#include "match/bot_round.hpp"

namespace coil::match {

struct ModeWins {
  std::array<int, arena::kMaxTeams + 1> by_team{};  // a draw, or no teams, counts as team 0
  // The first, the middle and the last third to join. Each has the same mix of levels if the number
  // of bots is a multiple of 9.
  std::array<int, 3> by_join_order{};
  std::array<int, arena::kLevelCount> by_level{};
};

// The seeds run from `round.seed` on.
ModeWins count_wins(BotRound round, int seeds);

// Pearson's statistic of how far the counts are from being all equal.
double chi_squared(std::span<const int> counts);

}  // namespace coil::match
