#include "arena/bots/policy.hpp"

#include "arena/bots/collision_avoidance.hpp"
#include "arena/bots/dodging.hpp"
#include "arena/bots/escaping.hpp"
#include "arena/bots/foraging.hpp"
#include "arena/bots/goal_seeking.hpp"
#include "arena/bots/handling.hpp"
#include "arena/bots/hunting.hpp"
#include "arena/bots/scavenging.hpp"

namespace coil::arena {
namespace {

using engine::kSubunits;

Steer decide_easy(const Observation& seen, Bot& bot) {
  // An easy bot reacts too slowly to get out of a corner, so it leaves the orbs near the border.
  const ForageOptions options{.reach = 300 * kSubunits,
                              .border_margin = 3 * turn_radius(seen, seen.size().speed),
                              .may_boost = false};
  const std::optional<Steer> to_goal = seek_goal(seen, Haste::kCruise);
  return dodge(seen, to_goal ? *to_goal : forage(seen, bot, options), HeadPrediction::kNone);
}

Steer decide_medium(const Observation& seen, Bot& bot) {
  const std::optional<Steer> to_goal = seek_goal(seen, Haste::kCruise);
  return dodge(seen, to_goal ? *to_goal : forage(seen, bot, {.reach = 450 * kSubunits}));
}

Steer decide_hard(const Observation& seen, Bot& bot) {
  const Surroundings surroundings(seen);
  look_for_corpse(seen, bot);
  std::optional<Steer> desired = escape(seen, surroundings, bot);
  if (!desired) desired = seek_goal(seen, Haste::kBoost);
  if (!desired) desired = hunt(seen, surroundings, bot);
  if (!desired && bot.corpse) desired = race_to(seen, *bot.corpse);
  if (!desired) {
    const auto border_margin = static_cast<float>(seen.snake().radius + 50 * kSubunits);
    desired = forage(seen, bot,
                     {.reach = 300 * kSubunits,
                      .border_margin = border_margin,
                      .rivals = surroundings.rivals()});
  }
  return avoid_collisions(seen, surroundings, *desired, bot.hunt.prey);
}

}  // namespace

const std::array<Policy, kLevelCount> kPolicies{
    {{0.5F, decide_easy}, {0.2F, decide_medium}, {0.135F, decide_hard}}};

}  // namespace coil::arena
