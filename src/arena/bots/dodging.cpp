#include "arena/bots/dodging.hpp"

#include <array>

#include "arena/bots/handling.hpp"
#include "arena/bots/obstacles.hpp"

namespace coil::arena {
namespace {

using engine::Angle;
using engine::Vec;

constexpr int kDodgeSteps = 8;
constexpr std::int32_t kDodgeMargin = 14 * engine::kSubunits;

// Circles that the centre of the head must stay out of, relative to its current position.
class KeepOutCircles {
 public:
  void add(Vec centre, float radius) {
    if (count_ == kCapacity) return;
    x_[count_] = centre.x;
    y_[count_] = centre.y;
    // A circle that already holds the head is shrunk, so that moving away from it counts as safe.
    radius_squared_[count_] = std::min(radius * radius, 0.98F * dot(centre, centre));
    ++count_;
  }

  bool contain(Vec position) const {
    int hits = 0;
    for (int i = 0; i < count_; ++i) {
      const Vec offset = Vec{x_[i], y_[i]} - position;
      hits += dot(offset, offset) < radius_squared_[i] ? 1 : 0;
    }
    return hits > 0;
  }

 private:
  static constexpr int kCapacity = 512;

  std::array<float, kCapacity> x_;
  std::array<float, kCapacity> y_;
  std::array<float, kCapacity> radius_squared_;
  int count_ = 0;
};

class TurnSimulator {
 public:
  TurnSimulator(const Observation& seen, HeadPrediction prediction)
      : seen_(seen),
        step_ticks_((lookahead_ticks(seen) + kDodgeSteps - 1) / kDodgeSteps),
        step_length_(seen.rules().per_tick(static_cast<float>(seen.snake().speed)) *
                     static_cast<float>(step_ticks_)) {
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
    visit_obstacles(seen, engine::nearest(kDodgeSteps * step_length_) + padding, on_segment,
                    on_head);
  }

  // How many of kDodgeSteps the head completes without a collision while it steers at `target`.
  int safe_steps(Angle target) const {
    const Border& border = seen_.border();
    const auto border_margin = static_cast<float>(seen_.snake().radius + 2 * kDodgeMargin);
    const float min_inset = std::min(border_margin, border.inset(seen_.head()));
    const std::int32_t half_step_turn = seen_.size().turn * step_ticks_ / 2;
    Angle heading = seen_.snake().heading;
    Vec position;
    for (int i = 0; i < kDodgeSteps; ++i) {
      heading = engine::turn_towards(heading, target, half_step_turn);
      position = position + engine::direction(heading) * step_length_;
      heading = engine::turn_towards(heading, target, half_step_turn);
      if (border.inset(seen_.head() + position) < min_inset || circles_.contain(position)) return i;
    }
    return kDodgeSteps;
  }

 private:
  const Observation& seen_;
  int step_ticks_;
  float step_length_;
  KeepOutCircles circles_;
};

}  // namespace

Steer dodge(const Observation& seen, Steer desired, HeadPrediction prediction) {
  const TurnSimulator simulator(seen, prediction);
  Steer best = desired;
  int best_steps = simulator.safe_steps(desired.angle());
  // Candidates alternate to each side of `desired`, starting on the side that the head points to.
  const int side = engine::turn_between(desired.angle(), seen.snake().heading) < 0 ? -1 : 1;
  constexpr int kHeadings = 16;
  for (int i = 1; i < kHeadings && best_steps < kDodgeSteps; ++i) {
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
