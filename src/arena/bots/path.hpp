// Predicts where the bot's head goes if it holds one steering for the whole lookahead.
//
// A hot loop over the steps has `#pragma GCC unroll 2`. Without that limit, GCC may unroll it
// wholly and then fail to vectorise it.
#pragma once

#include <array>
#include <numeric>

#include "arena/bots/handling.hpp"
#include "arena/observation.hpp"

namespace coil::arena {

inline constexpr int kPathSteps = 8;

template <class T>
using PerStep = std::array<T, kPathSteps>;

// The head's position after each step, relative to where it is now. Each coordinate has an array of
// its own, so that a loop over the steps vectorises.
struct Path {
  PerStep<float> x;
  PerStep<float> y;

  engine::Vec operator[](int step) const { return {x[step], y[step]}; }
  void set(int step, engine::Vec position) {
    x[step] = position.x;
    y[step] = position.y;
  }
};

// The head turns towards its target as sharply as it can, and then goes straight on.
class PathPredictor {
 public:
  explicit PathPredictor(const Observation& seen)
      : heading_(seen.snake().heading),
        step_ticks_((lookahead_ticks(seen) + kPathSteps - 1) / kPathSteps),
        half_step_turn_(seen.size().turn * step_ticks_ / 2) {}

  int step_ticks() const { return step_ticks_; }

  Path path_towards(engine::Angle target, const PerStep<float>& step_lengths) const {
    Path path;
    for (int step = 0; step < kPathSteps; ++step) {
      // A step goes in the direction that the head has halfway through it.
      path.set(step, engine::direction(heading_after(2 * step + 1, target)) * step_lengths[step]);
    }
    std::partial_sum(path.x.begin(), path.x.end(), path.x.begin());
    std::partial_sum(path.y.begin(), path.y.end(), path.y.begin());
    return path;
  }

  engine::Angle final_heading(engine::Angle target) const {
    return heading_after(2 * kPathSteps, target);
  }

 private:
  engine::Angle heading_after(int half_steps, engine::Angle target) const {
    return engine::turn_towards(heading_, target, half_steps * half_step_turn_);
  }

  engine::Angle heading_;
  int step_ticks_;
  std::int32_t half_step_turn_;
};

// Whether the head stays more than `margin` inside the border on every path with these steps.
inline bool border_out_of_reach(const Observation& seen, const PerStep<float>& step_lengths,
                                float margin) {
  constexpr float kRoundingAllowance = engine::kSubunits;
  const float path_length = std::accumulate(step_lengths.begin(), step_lengths.end(), 0.F);
  return seen.border().inset(seen.head()) > path_length + margin + kRoundingAllowance;
}

}  // namespace coil::arena
