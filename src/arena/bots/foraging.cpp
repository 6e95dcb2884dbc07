#include "arena/bots/foraging.hpp"

#include <array>

#include "arena/bots/handling.hpp"

namespace coil::arena {
namespace {

using engine::kSubunits;
using engine::Vec;

constexpr float kMaxWaypointDistance = 1800 * kSubunits;
constexpr float kAtWaypoint = 200 * kSubunits;

struct Route {
  Vec offset;                 // from the head to the destination
  std::int64_t crowding = 0;  // how much snake is in view within 45 degrees of that direction
};

// A power-up draws a bot as much as an orb of this mass, and from further away.
constexpr std::int32_t kPowerUpWorth = 30;

engine::Point random_destination(const Observation& seen, engine::Random& random) {
  constexpr std::int32_t kMargin = 600 * kSubunits;
  const std::optional<Goal>& goal = seen.goal();
  if (!goal) return seen.border().random_place(random, kMargin);
  const Border area{Shape::kCircle, goal->radius, goal->radius};
  return goal->centre + (area.random_place(random, kMargin) - engine::Point{});
}

void choose_waypoint(const Observation& seen, Bot& bot) {
  std::array<Route, 3> routes;
  for (Route& route : routes) {
    route.offset = random_destination(seen, bot.random) - seen.head();
  }
  const auto add_crowding = [&](engine::Point position, std::int32_t weight) {
    const Vec offset = position - seen.head();
    for (Route& route : routes) {
      if (dot(offset, route.offset) > std::abs(cross(offset, route.offset)))
        route.crowding += weight;
    }
  };
  // A head weighs more than the rest of a body, because it can attack.
  seen.visit_snakes<8>(
      Observation::kWholeView,
      [&](const VisibleSegment& segment) { add_crowding(segment.position, segment.radius); },
      [&](const VisibleHead& head) { add_crowding(head.position, 3 * head.radius); });

  const Vec best = std::ranges::min_element(routes, {}, &Route::crowding)->offset;
  bot.waypoint =
      seen.head() + best * std::min(kMaxWaypointDistance / std::max(length(best), 1.F), 1.F);
  bot.reroute_tick = seen.tick() + bot.random.between(4, 10) * seen.rules().tick_rate;
}

bool is_contested(Vec orb_offset, std::span<const Rival> rivals) {
  return std::ranges::any_of(rivals, [&](const Rival& rival) {
    const Vec from_rival = orb_offset - rival.offset;
    return dot(from_rival, rival.forward) > 0 &&
           dot(from_rival, from_rival) < dot(orb_offset, orb_offset);
  });
}

}  // namespace

Steer forage(const Observation& seen, Bot& bot, const ForageOptions& options) {
  const engine::Point head = seen.head();
  if (seen.tick() >= bot.reroute_tick || length(bot.waypoint - head) < kAtWaypoint) {
    choose_waypoint(seen, bot);
  }
  const engine::Angle waypoint_angle = engine::angle_of(bot.waypoint - head);
  const Vec to_waypoint = engine::direction(waypoint_angle);
  const Vec forward = engine::direction(seen.snake().heading);
  const float radius = turn_radius(seen, seen.snake().speed);
  // The bot cannot reach an orb this close to the centre of its turn, and would orbit it for ever.
  const float unreachable = radius - static_cast<float>(mouth_reach(seen.snake(), seen.rules()));

  const std::optional<Goal>& goal = seen.goal();
  const bool stays_in_goal = goal && goal->inset(head) > 0;

  VisibleOrb best{};
  float best_score = 0;
  const auto consider = [&](const VisibleOrb& orb) {
    const Vec offset = orb.position - head;
    const float distance = std::max(length(offset), 1.0F);
    const float alignment =
        2 + (1.3F * dot(offset, forward) + 0.6F * dot(offset, to_waypoint)) / distance;
    const float score = static_cast<float>(orb.mass) * alignment / (distance + 60 * kSubunits);
    // Position breaks a tie, so that the order of the orbs does not matter.
    if (score < best_score || (score == best_score && orb.position >= best.position)) return;
    if (is_contested(offset, options.rivals)) return;
    if (seen.border().inset(orb.position) < options.border_margin) return;
    if (stays_in_goal && goal->inset(orb.position) < radius) return;
    const Vec from_turn_centre{dot(offset, forward), std::abs(cross(forward, offset)) - radius};
    if (length(from_turn_centre) < unreachable) return;
    best_score = score;
    best = orb;
  };
  seen.visit_orbs(options.reach, consider);
  seen.visit_rich_orbs(options.reach, consider);
  seen.visit_power_ups(2 * options.reach, [&](engine::Point position, Power /*power*/) {
    consider({position, kPowerUpWorth});
  });
  if (best_score == 0) return Steer::towards(waypoint_angle);

  const Vec offset = best.position - head;
  const bool boost = options.may_boost && best.mass > seen.rules().food_mass_max &&
                     dot(offset, forward) > 0.8F * length(offset);
  return Steer::towards(engine::angle_of(offset), boost);
}

}  // namespace coil::arena
