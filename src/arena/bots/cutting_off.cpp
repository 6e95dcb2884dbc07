#include "arena/bots/cutting_off.hpp"

namespace coil::arena {
namespace {

using engine::kSubunits;
using engine::Vec;

constexpr float kStrikeReach = 380 * kSubunits;
constexpr float kLaneGap = 35 * kSubunits;
constexpr float kLead = 15 * kSubunits;
constexpr float kAimAhead = 130 * kSubunits;

}  // namespace

bool can_cut_off(const Self& self, const Rival& prey) {
  const bool oncoming = dot(engine::direction(self.snake.heading), prey.forward) < -0.2F;
  const bool too_quick = prey.speed > 1.5F * static_cast<float>(self.size.speed);
  return length(prey.at) < kStrikeReach && !oncoming && !too_quick;
}

std::int8_t spin_across(const Rival& prey) {
  return cross(prey.forward, prey.at) > 0 ? 1 : -1;
}

std::optional<Steer> cut_off(const Rival& prey, int spin) {
  const Vec across = Vec{-prey.forward.y, prey.forward.x} * static_cast<float>(spin);
  const float ahead = -dot(prey.at, prey.forward);
  const float past = -dot(prey.at, across);
  if (past > prey.touch + 2 * kLaneGap) return {};

  // The further out it is, the more lead it needs to cross before the prey gets there.
  const bool leading =
      ahead > prey.touch + kLead - 0.4F * past || (past > -prey.touch && ahead > 0);
  const Vec way = leading ? across + prey.forward * (past < 0 ? 0.2F : -0.4F)
                          : prey.forward * kAimAhead - across * (past + prey.touch + kLaneGap);
  return Steer::towards(engine::angle_of(way), true);
}

}  // namespace coil::arena
