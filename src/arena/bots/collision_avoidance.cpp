#include "arena/bots/collision_avoidance.hpp"

#include <array>
#include <optional>

#include "arena/bots/handling.hpp"
#include "arena/bots/path.hpp"
#include "engine/vectorised.hpp"

namespace coil::arena {
namespace {

using engine::Angle;
using engine::kSubunits;
using engine::Vec;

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

// Unlike std::max(value, 0.F), it becomes two vector instructions.
float positive_part(float value) {
  return value > 0 ? value : 0;
}

// Rises from 0, when the gap is at least the margin, to 1, when there is no gap.
float proximity(float gap, float margin) {
  const float shortfall = positive_part(1 - positive_part(gap) / margin);
  return shortfall * shortfall;
}

// The gap between a head at `position` and the path of a rival that goes `distance` straight on.
float gap_to_path(const Rival& rival, Vec position, float distance) {
  const Vec offset = position - rival.offset;
  const float along = std::min(positive_part(dot(offset, rival.forward)), distance);
  return length(offset - rival.forward * along) - rival.contact_distance;
}

class RiskEstimator {
 public:
  RiskEstimator(const Observation& seen, const Surroundings& surroundings, engine::Id prey)
      : seen_(seen),
        surroundings_(surroundings),
        prey_(prey),
        predictor_(seen),
        step_seconds_(seen.rules().per_tick(static_cast<float>(predictor_.step_ticks()))),
        boost_speed_(seen.rules().speed_boost * kSubunits),
        turn_radius_(turn_radius(seen, seen.size().speed)) {}

  // The cost of holding `steer` for the whole lookahead. It stops early once it reaches `limit`.
  float risk(Steer steer, float limit) {
    const PerStep<float>& lengths = step_lengths(steer.boost);
    const Path path = predictor_.path_towards(steer.angle(), lengths);
    const PerStep<float> gaps = surroundings_.clearance_along(path);
    const PerStep<float> threats = head_threats(path);
    // The costs of all steps are computed at once, and then added up until a crash or the limit.
    PerStep<float> crash_costs;
    PerStep<float> body_costs;
    PerStep<float> head_costs;
#pragma GCC unroll 2
    for (int step = 0; step < kPathSteps; ++step) {
      const auto steps_left = static_cast<float>(kPathSteps - step);
      crash_costs[step] = kCostOfCrash * steps_left * proximity(gaps[step], kCrashMargin);
      body_costs[step] = kCostOfNearBody * proximity(gaps[step], kBodyMargin);
      head_costs[step] = threats[step] * steps_left / kPathSteps;
    }

    const auto radius = static_cast<float>(seen_.snake().radius);
    const bool near_border = !border_out_of_reach(seen_, lengths, radius + kBorderMargin);
    float sum = 0;
    bool crashed = false;
    for (int step = 0; step < kPathSteps && sum < limit; ++step) {
      if (near_border) {
        const float inset = seen_.border().inset(seen_.head() + path[step]) - radius;
        if (inset < kCrashMargin) sum += kCostOfBorder;
        sum += kCostOfThreat * proximity(inset, kBorderMargin);
      }
      if (crashed) continue;
      crashed = gaps[step] < 0;
      sum = sum + crash_costs[step] + body_costs[step] + head_costs[step];
    }
    if (sum >= limit) return sum;
    // A passage that is too narrow for a U-turn counts as a dead end, however long it is.
    const bool can_turn =
        !crashed && can_u_turn(path[kPathSteps - 1], predictor_.final_heading(steer.angle()));
    return can_turn ? sum : sum + kCostOfDeadEnd;
  }

 private:
  const PerStep<float>& step_lengths(bool boost) {
    std::optional<PerStep<float>>& lengths = step_lengths_[boost ? 1 : 0];
    if (lengths) return *lengths;
    const float target_speed = boost ? boost_speed_ : static_cast<float>(seen_.size().speed);
    const float half_step_gain = seen_.rules().acceleration * kSubunits * step_seconds_ / 2;
    auto speed = static_cast<float>(seen_.snake().speed);
    const auto half_step = [&] {
      speed += std::clamp(target_speed - speed, -half_step_gain, half_step_gain);
    };
    for (float& step_length : lengths.emplace()) {
      half_step();
      step_length = speed * step_seconds_;
      half_step();
    }
    return *lengths;
  }

  bool can_u_turn(Vec position, Angle heading) const {
    // Points on a half circle to each side, in turn radii ahead and to the side.
    static constexpr Path kUTurns{.x = {0, 1, 0.7F, 0.7F, 0, 1, 0.7F, 0.7F},
                                  .y = {2, 1, 0.3F, 1.7F, -2, -1, -0.3F, -1.7F}};
    const Vec forward = engine::direction(heading);
    const Vec sideways{-forward.y, forward.x};
    Path points;
    for (int i = 0; i < kPathSteps; ++i) {
      points.set(i, position + (forward * kUTurns.x[i] + sideways * kUTurns.y[i]) * turn_radius_);
    }
    const PerStep<float> gaps = surroundings_.clearance_along(points);
    const auto clear = [](auto side) { return std::ranges::min(side) > kTurnMargin; };
    return clear(std::span(gaps).first<kPathSteps / 2>()) ||
           clear(std::span(gaps).last<kPathSteps / 2>());
  }

  // The cost that the other heads add to each step.
  PerStep<float> head_threats(const Path& path) const {
    PerStep<float> sums{};
    for (const Rival& rival : surroundings_.rivals()) {
      const float cost_of_threat = rival.id == prey_ ? 0 : kCostOfThreat;
#pragma GCC unroll 2
      for (int step = 0; step < kPathSteps; ++step) {
        const float seconds = static_cast<float>(step + 1) * step_seconds_;
        const float distance = rival.speed * seconds;
        const float gap = gap_to_path(rival, path[step], distance);
        sums[step] += kCostOfCrossing * proximity(gap, kBodyMargin);
        // The rival may boost or turn, so a longer and wider path has a cost too.
        const float boosted = (distance + boost_speed_ * seconds) / 2;
        const float boosted_gap = gap_to_path(rival, path[step], boosted);
        sums[step] += cost_of_threat * proximity(boosted_gap, kHeadMargin + distance);
      }
    }
    return sums;
  }

  const Observation& seen_;
  const Surroundings& surroundings_;
  engine::Id prey_;
  PathPredictor predictor_;
  float step_seconds_;
  float boost_speed_;
  float turn_radius_;
  std::array<std::optional<PerStep<float>>, 2> step_lengths_;  // without boost, and with it
};

}  // namespace

COIL_VECTORISED Steer avoid_collisions(const Observation& seen, const Surroundings& surroundings,
                                       Steer desired, engine::Id prey) {
  RiskEstimator estimator(seen, surroundings, prey);
  const bool may_boost = has_stamina(seen, 0.05F);
  desired.boost = desired.boost && may_boost;
  Steer best = desired;
  float best_cost = estimator.risk(desired, kCostOfBorder * kPathSteps);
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
    if (cost >= best_cost) break;  // the remaining candidates deviate at least as much
    if (i > 0) consider(Steer::towards(angle, desired.boost), cost);
    if (may_boost) consider(Steer::towards(angle, !desired.boost), cost + kCostOfOtherSpeed);
  }
  return best;
}

}  // namespace coil::arena
