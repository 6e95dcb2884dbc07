#include "arena/bots/dodging.hpp"

#include <array>

#include "arena/bots/obstacles.hpp"
#include "arena/bots/path.hpp"
#include "engine/vectorised.hpp"

namespace coil::arena {
namespace {

using engine::Angle;
using engine::Vec;

constexpr std::int32_t kDodgeMargin = 14 * engine::kSubunits;

// Circles that the centre of the head must stay out of, relative to its current position.
class KeepOutCircles {
 public:
  void add(Vec centre, float radius) {
    if (count_ == kCapacity) return;
    // A circle that already holds the head is shrunk, so that moving away from it counts as safe.
    const float radius_squared = std::min(radius * radius, 0.98F * dot(centre, centre));
    circles_[count_++] = {centre.x, centre.y, radius_squared};
  }

  // How many of the circles the head is in, after each step.
  PerStep<int> hits_along(const Path& path) const {
    PerStep<int> hits{};
    for (const KeepOut& circle : std::span(circles_).first(count_)) {
#pragma GCC unroll 2
      for (int step = 0; step < kPathSteps; ++step) {
        const Vec offset = Vec{circle.x, circle.y} - path[step];
        hits[step] += dot(offset, offset) < circle.radius_squared ? 1 : 0;
      }
    }
    return hits;
  }

  bool empty() const { return count_ == 0; }

 private:
  static constexpr std::size_t kCapacity = 512;

  // Not a Vec, whose default values would make each decision clear the whole array.
  struct KeepOut {
    float x;
    float y;
    float radius_squared;
  };

  std::array<KeepOut, kCapacity> circles_;
  std::size_t count_ = 0;
};

class TurnSimulator {
 public:
  TurnSimulator(const Observation& seen, HeadPrediction prediction)
      : seen_(seen), predictor_(seen) {
    const float step_length = seen.rules().per_tick(static_cast<float>(seen.snake().speed)) *
                              static_cast<float>(predictor_.step_ticks());
    step_lengths_.fill(step_length);
    const auto border_margin = static_cast<float>(seen.snake().radius + 2 * kDodgeMargin);
    min_inset_ = std::min(border_margin, seen.border().inset(seen.head()));
    near_border_ = !border_out_of_reach(seen, step_lengths_, border_margin);

    const std::int32_t padding = seen.snake().radius + kDodgeMargin;
    const auto on_segment = [&](const VisibleSegment& segment) {
      circles_.add(segment.position - seen.head(), static_cast<float>(segment.radius + padding));
    };
    const auto on_head = [&](const VisibleHead& head) {
      if (prediction == HeadPrediction::kNone) return;
      const Vec velocity = engine::direction(head.heading) * static_cast<float>(head.speed);
      for (const float seconds : {0.15F, 0.3F, 0.45F}) {
        circles_.add(head.position - seen.head() + velocity * seconds,
                     static_cast<float>(head.radius + padding));
      }
    };
    visit_obstacles(seen, engine::nearest(kPathSteps * step_length) + padding, on_segment, on_head);
  }

  // How many of kPathSteps the head completes without a collision while it steers at `target`.
  int safe_steps(Angle target) const {
    if (circles_.empty() && !near_border_) return kPathSteps;
    const Path path = predictor_.path_towards(target, step_lengths_);
    const PerStep<int> hits = circles_.hits_along(path);
    for (int step = 0; step < kPathSteps; ++step) {
      if (hits[step] > 0) return step;
      if (near_border_ && seen_.border().inset(seen_.head() + path[step]) < min_inset_) return step;
    }
    return kPathSteps;
  }

 private:
  const Observation& seen_;
  PathPredictor predictor_;
  PerStep<float> step_lengths_;
  float min_inset_;
  bool near_border_;
  KeepOutCircles circles_;
};

}  // namespace

COIL_VECTORISED Steer dodge(const Observation& seen, Steer desired, HeadPrediction prediction) {
  const TurnSimulator simulator(seen, prediction);
  Steer best = desired;
  int best_steps = simulator.safe_steps(desired.angle());
  // Candidates alternate to each side of `desired`, starting on the side that the head points to.
  const int side = engine::turn_between(desired.angle(), seen.snake().heading) < 0 ? -1 : 1;
  constexpr int kHeadings = 16;
  for (int i = 1; i < kHeadings && best_steps < kPathSteps; ++i) {
    const int deviation = (i + 1) / 2 * (i % 2 == 1 ? side : -side);
    const auto angle =
        static_cast<Angle>(desired.angle() + deviation * 2 * engine::kHalfTurn / kHeadings);
    const int steps = simulator.safe_steps(angle);
    if (steps > best_steps) {
      best_steps = steps;
      best = Steer::towards(angle);
    }
  }
  return best;
}

}  // namespace coil::arena
