// Whole games between AIs, for benchmarks and tests.
#pragma once

#include <cstdint>

#include "grid/world.hpp"

namespace coil::grid {

// Until the solver has won or lost.
Match play_solo(Board board, std::uint64_t seed);

struct BattleScore {
  int outlived = 0;  // the opponent died and the champion did not
  int died = 0;      // alone
  int drawn = 0;     // both died at once, or neither in kMaxBattleSteps
  std::int64_t steps = 0;
  std::int64_t champion_meals = 0;
  std::int64_t opponent_meals = 0;
};

inline constexpr std::uint32_t kMaxBattleSteps = 20'000;

// Each battle ends at the first death. Each seed is played twice, once from each side.
BattleScore play_battles(Board board, Mind champion, Mind opponent, int battles,
                         std::uint64_t seed);

}  // namespace coil::grid
