#include "arena/bots/collision_avoidance.hpp"

#include <array>

#include "arena/bots/handling.hpp"

namespace coil::arena {
namespace {

using engine::Angle;
using engine::kSubunits;
using engine::Vec;

constexpr int kRiskSteps = 8;
constexpr float kCrashMargin = 8 * kSubunits;
constexpr float kBodyMargin = 30 * kSubunits;
constexpr float kHeadMargin = 65 * kSubunits;
constexpr float kTurnMargin = 15 * kSubunits;
constexpr float kBorderMargin = 90 * kSubunits;

// These costs count once for a candidate. Steering opposite to the desired heading costs 1.
constexpr float kCostOfOtherSpeed = 0.3F;
constexpr float kCostOfDeadEnd = 10;
// These costs count on every step.
constexpr float kCostOfNearBody = 0.5F;
constexpr float kCostOfThreat = 1.5F;
constexpr float kCostOfCrossing = 6;
constexpr float kCostOfCrash = 30;
// The border costs far more than a body, because a body may have moved before the head arrives.
constexpr float kCostOfBorder = 1000;

// Rises from 0, when the gap is at least the margin, to 1, when there is no gap.
float proximity(float gap, float margin) {
  const float shortfall = std::clamp(1 - gap / margin, 0.F, 1.F);
  return shortfall * shortfall;
}

// The gap between a head at `position` and the path of a rival that goes `distance` straight on.
float gap_to_path(const Rival& rival, Vec position, float distance) {
  const Vec offset = position - rival.offset;
  const float along = std::clamp(dot(offset, rival.forward), 0.F, distance);
  return length(offset - rival.forward * along) - rival.contact_distance;
}

class RiskEstimator {
 public:
  RiskEstimator(const Observation& seen, const Surroundings& surroundings, engine::Id prey)
      : seen_(seen),
        surroundings_(surroundings),
        prey_(prey),
        step_ticks_((lookahead_ticks(seen) + kRiskSteps - 1) / kRiskSteps),
        step_seconds_(seen.rules().per_tick(static_cast<float>(step_ticks_))),
        boost_speed_(seen.rules().speed_boost * kSubunits),
        turn_radius_(turn_radius(seen, seen.size().speed)) {}

  // The cost of holding `steer` for the whole lookahead. It stops early once it reaches `limit`.
  float risk(Steer steer, float limit) const {
    const Snake& snake = seen_.snake();
    const float target_speed = steer.boost ? boost_speed_ : static_cast<float>(seen_.size().speed);
    const float half_step_gain = seen_.rules().acceleration * kSubunits * step_seconds_ / 2;
    const std::int32_t half_step_turn = seen_.size().turn * step_ticks_ / 2;
    auto speed = static_cast<float>(snake.speed);
    Angle heading = snake.heading;
    const auto half_step = [&] {
      heading = engine::turn_towards(heading, steer.angle(), half_step_turn);
      speed += std::clamp(target_speed - speed, -half_step_gain, half_step_gain);
    };

    Vec position;
    float sum = 0;
    bool crashed = false;
    for (int step = 0; step < kRiskSteps && sum < limit; ++step) {
      half_step();
      position = position + engine::direction(heading) * (speed * step_seconds_);
      half_step();
      const auto steps_left = static_cast<float>(kRiskSteps - step);
      const float inset =
          seen_.border().inset(seen_.head() + position) - static_cast<float>(snake.radius);
      if (inset < kCrashMargin) sum += kCostOfBorder;
      sum += kCostOfThreat * proximity(inset, kBorderMargin);
      if (crashed) continue;
      const float gap = surroundings_.clearance_at(position);
      crashed = gap < 0;
      sum += kCostOfCrash * steps_left * proximity(gap, kCrashMargin);
      sum += kCostOfNearBody * proximity(gap, kBodyMargin);
      const float seconds = static_cast<float>(step + 1) * step_seconds_;
      sum += head_threat(position, seconds) * steps_left / kRiskSteps;
    }
    if (sum >= limit) return sum;
    // A passage that is too narrow for a U-turn counts as a dead end, however long it is.
    const Vec forward = engine::direction(heading);
    const bool can_turn =
        !crashed && (can_u_turn(position, forward, 1) || can_u_turn(position, forward, -1));
    return can_turn ? sum : sum + kCostOfDeadEnd;
  }

 private:
  bool can_u_turn(Vec position, Vec forward, float side) const {
    // Points on a half circle, in turn radii ahead and to the side.
    constexpr std::array<Vec, 4> kUTurn{{{0, 2}, {1, 1}, {0.7F, 0.3F}, {0.7F, 1.7F}}};
    const Vec sideways = Vec{-forward.y, forward.x} * side;
    return std::ranges::all_of(kUTurn, [&](Vec point) {
      const Vec offset = (forward * point.x + sideways * point.y) * turn_radius_;
      return surroundings_.clearance_at(position + offset) > kTurnMargin;
    });
  }

  // The cost that the other heads add to being at `position` after `seconds`.
  float head_threat(Vec position, float seconds) const {
    float sum = 0;
    for (const Rival& rival : surroundings_.rivals()) {
      const float distance = rival.speed * seconds;
      sum += kCostOfCrossing * proximity(gap_to_path(rival, position, distance), kBodyMargin);
      if (rival.id == prey_) continue;
      // The rival may boost or turn, so a longer and wider path has a cost too.
      const float boosted = (distance + boost_speed_ * seconds) / 2;
      sum +=
          kCostOfThreat * proximity(gap_to_path(rival, position, boosted), kHeadMargin + distance);
    }
    return sum;
  }

  const Observation& seen_;
  const Surroundings& surroundings_;
  engine::Id prey_;
  int step_ticks_;
  float step_seconds_;
  float boost_speed_;
  float turn_radius_;
};

}  // namespace

Steer avoid_collisions(const Observation& seen, const Surroundings& surroundings, Steer desired,
                       engine::Id prey) {
  const RiskEstimator estimator(seen, surroundings, prey);
  const bool may_boost = has_stamina(seen, 0.05F);
  desired.boost = desired.boost && may_boost;
  Steer best = desired;
  float best_cost = estimator.risk(desired, kCostOfBorder * kRiskSteps);
  const auto consider = [&](Steer steer, float cost) {
    if (cost >= best_cost) return;
    cost += estimator.risk(steer, best_cost - cost);
    if (cost >= best_cost) return;
    best_cost = cost;
    best = steer;
  };

  constexpr int kHeadings = 16;
  for (int i = 0; i < kHeadings; ++i) {
    const int deviation = (i + 1) / 2;
    const int turn = (i % 2 == 1 ? deviation : -deviation) * 2 * engine::kHalfTurn / kHeadings;
    const auto angle = static_cast<Angle>(desired.angle() + turn);
    const float cost = static_cast<float>(deviation) * 2 / kHeadings;
    if (i > 0) consider(Steer::towards(angle, desired.boost), cost);
    if (may_boost) consider(Steer::towards(angle, !desired.boost), cost + kCostOfOtherSpeed);
  }
  return best;
}

}  // namespace coil::arena
