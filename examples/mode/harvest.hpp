// Whoever eats the most wins, however often they die.
#pragma once

#include "match/mode_hooks.hpp"

namespace coil::match {

struct Harvest : DefaultHooks {
  static constexpr ModeInfo kInfo{.key = "harvest",
                                  .title = "Harvest",
                                  .about = "Everything that you eat scores.",
                                  .how_to_win = "Eat the most before the time is up.",
                                  .points = "Eaten",
                                  .teams = TeamPlay::kOptional};

  static void after_tick(State& state) {
    for (Player& player : state.players) {
      if (player.snake) state.award(player, state.world().lives[player.snake].eaten);
    }
  }
};

}  // namespace coil::match
