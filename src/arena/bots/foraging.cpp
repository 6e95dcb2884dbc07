#include "arena/bots/foraging.hpp"

#include "arena/systems/crowding.hpp"

namespace coil::arena {
namespace {

using engine::kSubunits;
using engine::Point;
using engine::Vec;

constexpr std::int32_t kForageReach = 450 * kSubunits;
constexpr std::int32_t kRouteReach = 1800 * kSubunits;
constexpr int kRouteCandidates = 3;

void reroute(const World& world, const Self& self, Bot& bot) {
  float least = 0;
  for (int i = 0; i < kRouteCandidates; ++i) {
    const Vec way = world.border.random_place(bot.random, 600 * kSubunits) - self.head;
    const Point place = self.head + way * std::min(kRouteReach / std::max(length(way), 1.F), 1.F);
    const float pressure = crowding_at(world, place, self.id).pressure;
    if (i == 0 || pressure < least) {
      least = pressure;
      bot.waypoint = place;
    }
  }
  bot.reroute_tick = world.tick + bot.random.between(4, 10) * world.rules.tick_rate;
}

}  // namespace

Steer forage(const World& world, const Self& self, Bot& bot) {
  if (world.tick >= bot.reroute_tick || length(bot.waypoint - self.head) < 200 * kSubunits) {
    reroute(world, self, bot);
  }
  const engine::Angle route = engine::angle_of(bot.waypoint - self.head);
  const Vec onward = engine::direction(route);
  const Vec forward = engine::direction(self.snake.heading);
  const float turn_radius = world.rules.per_tick(static_cast<float>(self.snake.speed)) *
                            engine::kAnglesPerRadian / static_cast<float>(self.size.turn);
  // An orb deep inside the turning circle would be orbited for ever.
  const float blind_radius = turn_radius - static_cast<float>(mouth_reach(self.snake, world.rules));

  Steer best = Steer::towards(route);
  float best_appeal = 0;
  const auto sight = engine::Box::around(self.head, std::min(kForageReach, self.size.view));
  world.food.visit(sight, [&](engine::Chunk chunk, int /*slot*/, Orb orb) {
    const Point place = orb.place(chunk);
    if (!sight.contains(place)) return;
    const Vec way = place - self.head;
    const float distance = std::max(length(way), 1.0F);
    const float convenience = 2 + (1.3F * dot(way, forward) + 0.6F * dot(way, onward)) / distance;
    const float appeal = static_cast<float>(orb.mass) * convenience / (distance + 60 * kSubunits);
    if (appeal <= best_appeal) return;
    if (length(Vec{dot(way, forward), std::abs(cross(forward, way)) - turn_radius}) < blind_radius)
      return;
    best_appeal = appeal;
    const bool feast = orb.mass > world.rules.food_mass_max && dot(way, forward) > 0.8F * distance;
    best = Steer::towards(engine::angle_of(way), feast);
  });
  return best;
}

}  // namespace coil::arena
