// How the bot's own snake turns and boosts.
#pragma once

#include "arena/observation.hpp"

namespace coil::arena {

// The radius of the snake's tightest turn, at a speed in subunits a second.
inline float turn_radius(const Observation& seen, std::int32_t speed) {
  return seen.rules().per_tick(static_cast<float>(speed)) * engine::kAnglesPerRadian /
         static_cast<float>(seen.size().turn);
}

// How far ahead to simulate. It covers a sharp turn, which takes a large snake much longer.
inline int lookahead_ticks(const Observation& seen) {
  return std::max(seen.rules().ticks(0.8F), engine::kHalfTurn * 3 / 4 / seen.size().turn);
}

// Whether the snake can boost, and has at least this share of its full stamina.
inline bool has_stamina(const Observation& seen, float share) {
  return can_boost(seen.snake(), seen.rules()) &&
         static_cast<float>(seen.snake().stamina) >= share * kFullStamina;
}

}  // namespace coil::arena
