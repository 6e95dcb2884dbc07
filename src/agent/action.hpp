// What an agent answers an observation with. An agent is a program that a user has written, whether
// it plays in a local episode or on a server.
#pragma once

#include <algorithm>

#include "arena/rules.hpp"
#include "arena/snake.hpp"

namespace coil::agent {

// The usual time between two of an agent's observations.
inline constexpr float kStepSeconds = 0.1F;
inline int usual_ticks_per_step(const arena::Rules& rules) {
  return engine::nearest(kStepSeconds * static_cast<float>(rules.tick_rate));
}

// An angle from `heading`, in half turns: 0 is straight on, 0.5 is to the right, and -1 is behind.
inline float turn_from(engine::Angle heading, engine::Angle angle) {
  return static_cast<float>(engine::turn_between(heading, angle)) / engine::kHalfTurn;
}

struct Action {
  // `heading` is the one that the snake had in the observation.
  arena::Steer steer_from(engine::Angle heading) const {
    // Just short of a half turn, so that 1 turns right as -1 turns left.
    constexpr float kMost = 0.99F;
    const std::int32_t by = engine::nearest(std::clamp(turn, -kMost, kMost) * engine::kHalfTurn);
    return arena::Steer::towards(static_cast<engine::Angle>(heading + by), boost);
  }

  float turn = 0;  // as turn_from() gives it. It must not be NaN.
  bool boost = false;
};

}  // namespace coil::agent
