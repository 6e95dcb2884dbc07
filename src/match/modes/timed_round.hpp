// A round against the clock. Most kills wins, and then the greatest size.
#pragma once

#include <algorithm>
#include <cstdint>

#include "match/modes/hooks.hpp"

namespace coil::match {

struct TimedRound : DefaultHooks {
  // Everyone starts with a new snake, and so on equal terms.
  static void start(State& state) {
    for (const engine::Id snake : state.world().snakes.ids()) {
      state.arena.remove(snake, arena::Cause::kCleared);
    }
  }

  // Killing one's own other tab scores nothing.
  static void score_kill(Player& killer, const Player* victim) {
    if (victim == nullptr || !victim->identity.overlaps(killer.identity)) ++killer.score.kills;
  }

  static void after_tick(State& state) {
    for (Player& player : state.players) {
      if (!player.snake) continue;
      const std::int32_t mass = state.world().snakes[player.snake].mass;
      player.score.best_mass = std::max(player.score.best_mass, mass);
    }
  }

  bool is_over(const State& state) const { return state.world().tick >= end_tick; }
  RoundStatus status(const State& /*state*/) const { return {RoundPhase::kRunning, end_tick}; }

  std::uint32_t end_tick = 0;
};

template <class Stream>
bool serialize(Stream& stream, TimedRound& mode) {
  return stream.bits(mode.end_tick, 32);
}

}  // namespace coil::match
