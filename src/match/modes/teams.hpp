// Two to four teams. The team with the most kills wins.
#pragma once

#include "match/mode_hooks.hpp"

namespace coil::match {

struct Teams : DefaultHooks {
  static constexpr ModeInfo kInfo{.key = "teams",
                                  .title = "Teams",
                                  .about = "Team-mates pass through each other. Trap the rest.",
                                  .how_to_win = "The team with the most kills wins.",
                                  .teams = TeamPlay::kAlways};

  static void score_kill(State& state, Player& killer) { state.award(killer, 1); }
};

}  // namespace coil::match
