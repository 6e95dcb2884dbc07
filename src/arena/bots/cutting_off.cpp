#include "arena/bots/cutting_off.hpp"

namespace coil::arena {
namespace {

using engine::kSubunits;
using engine::Vec;

constexpr float kCutOffRange = 380 * kSubunits;
constexpr float kOvertakingGap = 35 * kSubunits;
constexpr float kMinLead = 15 * kSubunits;
constexpr float kAimAhead = 130 * kSubunits;

}  // namespace

bool can_cut_off(const Observation& seen, const Rival& prey) {
  const bool oncoming = dot(engine::direction(seen.snake().heading), prey.forward) < -0.2F;
  const bool too_fast = prey.speed > 1.5F * static_cast<float>(seen.size().speed);
  return length(prey.offset) < kCutOffRange && !oncoming && !too_fast;
}

std::int8_t cut_off_spin(const Rival& prey) {
  return cross(prey.forward, prey.offset) > 0 ? 1 : -1;
}

std::optional<Steer> cut_off(const Rival& prey, int spin) {
  const Vec across = Vec{-prey.forward.y, prey.forward.x} * static_cast<float>(spin);
  // How far the bot is ahead of the prey's head, and how far past the line of its path.
  const float ahead = -dot(prey.offset, prey.forward);
  const float past = -dot(prey.offset, across);
  const float contact = prey.contact_distance;
  if (past > contact + 2 * kOvertakingGap) return {};

  // The further the bot is to the side, the more lead it needs to cross before the prey arrives.
  const bool leading = ahead > contact + kMinLead - 0.4F * past || (past > -contact && ahead > 0);
  const Vec aim = leading ? across + prey.forward * (past < 0 ? 0.2F : -0.4F)
                          : prey.forward * kAimAhead - across * (past + contact + kOvertakingGap);
  return Steer::towards(engine::angle_of(aim), true);
}

}  // namespace coil::arena
