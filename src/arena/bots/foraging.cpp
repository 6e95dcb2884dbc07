#include "arena/bots/foraging.hpp"

namespace coil::arena {
namespace {

using engine::kSubunits;
using engine::Point;
using engine::Vec;

constexpr std::int32_t kRouteReach = 1800 * kSubunits;
constexpr int kRouteCandidates = 3;

// How much snake the bot can see in one direction.
float crowd_towards(const World& world, const Self& self, Vec way) {
  const engine::Box view = self.sight();
  float crowd = 0;
  world.crowd.visit(view, [&](const CrowdItem& item) {
    if (item.snake == self.id) return;
    if (!view.contains(item.box.low) || !view.contains(item.box.high)) return;
    const Vec offset = item.box.centre() - self.head;
    if (dot(offset, way) > std::abs(cross(offset, way))) crowd += item.weight;
  });
  return crowd;
}

void reroute(const World& world, const Self& self, Bot& bot) {
  float least = 0;
  for (int i = 0; i < kRouteCandidates; ++i) {
    const Vec way = world.border.random_place(bot.random, 600 * kSubunits) - self.head;
    const float crowd = crowd_towards(world, self, way);
    if (i == 0 || crowd < least) {
      least = crowd;
      bot.waypoint = self.head + way * std::min(kRouteReach / std::max(length(way), 1.F), 1.F);
    }
  }
  bot.reroute_tick = world.tick + bot.random.between(4, 10) * world.rules.tick_rate;
}

bool contested(Vec way, std::span<const Rival> rivals) {
  return std::ranges::any_of(rivals, [&](const Rival& rival) {
    const Vec theirs = way - rival.at;
    return dot(theirs, rival.forward) > 0 && dot(theirs, theirs) < dot(way, way);
  });
}

}  // namespace

Steer forage(const World& world, const Self& self, Bot& bot, const Appetite& appetite) {
  if (world.tick >= bot.reroute_tick || length(bot.waypoint - self.head) < 200 * kSubunits) {
    reroute(world, self, bot);
  }
  const engine::Angle route = engine::angle_of(bot.waypoint - self.head);
  const Vec onward = engine::direction(route);
  const Vec forward = engine::direction(self.snake.heading);
  const float turn_radius = self.turn_radius(self.snake.speed, world.rules);
  // An orb deep inside the turning circle would be orbited for ever.
  const float blind_radius = turn_radius - static_cast<float>(mouth_reach(self.snake, world.rules));

  Steer best = Steer::towards(route);
  float best_appeal = 0;
  const auto sight = self.sight(appetite.reach);
  const auto consider = [&](Point place, std::int32_t mass) {
    if (!sight.contains(place)) return;
    const Vec way = place - self.head;
    const float distance = std::max(length(way), 1.0F);
    const float convenience = 2 + (1.3F * dot(way, forward) + 0.6F * dot(way, onward)) / distance;
    const float appeal = static_cast<float>(mass) * convenience / (distance + 60 * kSubunits);
    if (appeal <= best_appeal || contested(way, appetite.rivals)) return;
    if (world.border.inset(place) < appetite.least_inset) return;
    if (length(Vec{dot(way, forward), std::abs(cross(forward, way)) - turn_radius}) < blind_radius)
      return;
    best_appeal = appeal;
    const bool feast = mass > world.rules.food_mass_max && dot(way, forward) > 0.8F * distance;
    best = Steer::towards(engine::angle_of(way), feast && appetite.boosts);
  };
  world.food.visit(sight, [&](engine::Chunk chunk, int /*slot*/, Orb orb) {
    consider(orb.place(chunk), orb.mass);
  });
  world.rich_orb_grid.visit(sight, [&](const RichOrbPlace& orb_place) {
    consider(orb_place.box.low, world.props.get<RichOrb>(orb_place.id).mass);
  });
  return best;
}

}  // namespace coil::arena
