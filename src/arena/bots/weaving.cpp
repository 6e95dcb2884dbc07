#include "arena/bots/weaving.hpp"

#include <array>

namespace coil::arena {
namespace {

using engine::Angle;
using engine::kSubunits;
using engine::Vec;

constexpr int kTrialSteps = 8;
constexpr float kGraze = 4 * kSubunits;
constexpr float kElbowRoom = 30 * kSubunits;
constexpr float kHeadRoom = 65 * kSubunits;
constexpr float kTurnRoom = 15 * kSubunits;
constexpr float kBorderRoom = 90 * kSubunits;

// Turning right round from the wish costs 1.
constexpr float kCostOfOtherSpeed = 0.3F;
constexpr float kCostOfAlley = 10;
// These count on every step.
constexpr float kCostOfSqueeze = 0.5F;
constexpr float kCostOfThreat = 1.5F;
constexpr float kCostOfCrossing = 6;
constexpr float kCostOfCrash = 30;
// A body may have moved on by the time that the head gets there. The border will not have.
constexpr float kCostOfBorder = 1000;

// From 0 with all the room that is wanted, to 1 with none.
float pinch(float gap, float room) {
  const float lack = std::clamp(1 - gap / room, 0.F, 1.F);
  return lack * lack;
}

// From `place` to the stretch that a rival's head will cover in going `run` straight on.
float gap_to_run(const Rival& rival, Vec place, float run) {
  const Vec offset = place - rival.at;
  const float along = std::clamp(dot(offset, rival.forward), 0.F, run);
  return length(offset - rival.forward * along) - rival.touch;
}

class Trial {
 public:
  Trial(const World& world, const Self& self, const Surroundings& around, engine::Id prey)
      : world_(world),
        self_(self),
        around_(around),
        prey_(prey),
        step_ticks_((self.foresight_ticks(world.rules) + kTrialSteps - 1) / kTrialSteps),
        step_seconds_(world.rules.per_tick(static_cast<float>(step_ticks_))),
        boost_speed_(world.rules.speed_boost * kSubunits) {}

  // Of holding `steer`. It stops counting at `enough`.
  float risk(Steer steer, float enough) const {
    const float wanted_speed = steer.boost ? boost_speed_ : static_cast<float>(self_.size.speed);
    const float half_gain = world_.rules.acceleration * kSubunits * step_seconds_ / 2;
    const std::int32_t half_turn = self_.size.turn * step_ticks_ / 2;
    auto speed = static_cast<float>(self_.snake.speed);
    Angle heading = self_.snake.heading;
    const auto half_step = [&] {
      heading = engine::turn_towards(heading, steer.angle(), half_turn);
      speed += std::clamp(wanted_speed - speed, -half_gain, half_gain);
    };

    Vec at;
    float sum = 0;
    bool crashed = false;
    for (int step = 0; step < kTrialSteps && sum < enough; ++step) {
      half_step();
      at = at + engine::direction(heading) * (speed * step_seconds_);
      half_step();
      const auto steps_left = static_cast<float>(kTrialSteps - step);
      const float inset =
          world_.border.inset(self_.head + at) - static_cast<float>(self_.snake.radius);
      if (inset < 2 * kGraze) sum += kCostOfBorder;
      sum += kCostOfThreat * pinch(inset, kBorderRoom);
      if (crashed) continue;
      const float gap = around_.gap_at(at);
      crashed = gap < 0;
      sum += kCostOfCrash * steps_left * pinch(gap, 2 * kGraze);
      sum += kCostOfSqueeze * pinch(gap, kElbowRoom);
      sum += threat(at, static_cast<float>(step + 1) * step_seconds_) * steps_left / kTrialSteps;
    }
    if (sum >= enough) return sum;
    // An alley too narrow to turn in is a trap, however far off its end is.
    const Vec forward = engine::direction(heading);
    const bool can_turn =
        !crashed && (room_to_turn(at, forward, 1) || room_to_turn(at, forward, -1));
    return can_turn ? sum : sum + kCostOfAlley;
  }

 private:
  bool room_to_turn(Vec place, Vec forward, float side) const {
    // Points of a half circle, in radii ahead and aside.
    constexpr std::array<Vec, 4> kUTurn{{{0, 2}, {1, 1}, {0.7F, 0.3F}, {0.7F, 1.7F}}};
    const float radius = self_.turn_radius(self_.size.speed, world_.rules);
    const Vec aside = Vec{-forward.y, forward.x} * side;
    return std::ranges::all_of(kUTurn, [&](Vec point) {
      return around_.gap_at(place + (forward * point.x + aside * point.y) * radius) > kTurnRoom;
    });
  }

  // Of the other heads, to one that is at `place` in so many seconds.
  float threat(Vec place, float seconds) const {
    float sum = 0;
    for (const Rival& rival : around_.rivals()) {
      const float run = rival.speed * seconds;
      const float gap = gap_to_run(rival, place, run);
      sum += kCostOfCrossing * pinch(gap, kElbowRoom);
      if (rival.id == prey_) continue;
      // It may swerve, and it may boost.
      const float dash = (run + boost_speed_ * seconds) / 2;
      sum += kCostOfThreat * pinch(gap_to_run(rival, place, dash), kHeadRoom + run);
    }
    return sum;
  }

  const World& world_;
  const Self& self_;
  const Surroundings& around_;
  engine::Id prey_;
  int step_ticks_;
  float step_seconds_;
  float boost_speed_;
};

}  // namespace

Steer weave(const World& world, const Self& self, const Surroundings& around, Steer wish,
            engine::Id prey) {
  const Trial trial(world, self, around, prey);
  const bool may_boost = self.fresh(0.05F, world.rules);
  wish.boost = wish.boost && may_boost;
  Steer best = wish;
  float least = trial.risk(wish, kCostOfBorder * kTrialSteps);
  const auto consider = [&](Steer steer, float cost) {
    if (cost >= least) return;
    cost += trial.risk(steer, least - cost);
    if (cost >= least) return;
    least = cost;
    best = steer;
  };

  constexpr int kWays = 16;
  for (int i = 0; i < kWays; ++i) {
    const int notch = (i + 1) / 2;
    const auto angle = static_cast<Angle>(wish.angle() + (i % 2 == 1 ? notch : -notch) * 2 *
                                                             engine::kHalfTurn / kWays);
    const float detour = static_cast<float>(notch) * 2 / kWays;
    if (i > 0) consider(Steer::towards(angle, wish.boost), detour);
    if (may_boost) consider(Steer::towards(angle, !wish.boost), detour + kCostOfOtherSpeed);
  }
  return best;
}

}  // namespace coil::arena
