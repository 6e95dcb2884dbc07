#include "arena/bots/goal_seeking.hpp"

#include <algorithm>

#include "arena/bots/handling.hpp"

namespace coil::arena {

std::optional<Steer> seek_goal(const Observation& seen, Haste haste) {
  const std::optional<Goal>& goal = seen.goal();
  if (!goal) return {};
  const float inset = goal->inset(seen.head());
  const float turn = turn_radius(seen, seen.size().speed);
  if (inset > std::min(turn, static_cast<float>(goal->radius) / 2)) return {};
  // The bot keeps some stamina for an escape.
  const bool boost = haste == Haste::kBoost && inset < -4 * turn &&
                     has_stamina(seen, seen.snake().boosting ? 0.3F : 0.6F);
  return Steer::towards(engine::angle_of(goal->centre - seen.head()), boost);
}

}  // namespace coil::arena
