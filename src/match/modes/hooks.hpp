// The hooks through which a mode shapes a match. A mode derives from this, and declares again only
// the hooks in which it differs. It also needs status(), and a serialize() of its own fields.
#pragma once

#include "match/round_status.hpp"
#include "match/state.hpp"

namespace coil::match {

struct DefaultHooks {
  // Runs once, when the mode takes over. A restored match does not run it again.
  static void start(State& /*state*/) {}

  static bool may_spawn(const State& /*state*/, const Player& /*player*/) { return true; }

  // `victim` is null for a filler bot. Snakes that kill each other are not reported.
  static void score_kill(Player& /*killer*/, const Player* /*victim*/) {}

  static void after_tick(State& /*state*/) {}

  // Once it is true, the match records the results and goes back to free play.
  static bool is_over(const State& /*state*/) { return false; }
};

}  // namespace coil::match
