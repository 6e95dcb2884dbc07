#include "arena/systems/deaths.hpp"

namespace coil::arena {
namespace {

void scatter(World& world, const Snake& snake, const Body& body, std::uint8_t hue) {
  const std::int32_t mass =
      engine::nearest(static_cast<float>(snake.mass) * world.rules.corpse_share);
  const std::int32_t orbs = std::min(mass, body.count);
  const std::int32_t lifetime = world.rules.ticks(world.rules.food_lifetime_seconds);
  // Seeded by the corpse alone, so that it falls the same way whoever else dies on this tick.
  engine::Random random(hash_of(snake, body));
  for (std::int32_t i = 0; i < orbs; ++i) {
    const std::int32_t segment = i * body.count / orbs;
    const float spread =
        static_cast<float>(snake.radius) * taper(segment, body.count) * random.share();
    const engine::Vec offset =
        engine::direction(static_cast<engine::Angle>(random.next())) * spread;
    world.food.add(body.points[segment] + offset, mass / orbs + (i < mass % orbs ? 1 : 0), hue,
                   world.tick + random.between(lifetime / 2, lifetime));
  }
}

// Two snakes that kill each other score nothing, or friends could trade kills by ramming.
bool scores(const Death& death, std::span<const Death> all) {
  return death.killer && death.cause != Cause::kHeadOn &&
         std::ranges::none_of(all, [&](const Death& other) {
           return other.victim == death.killer && other.killer == death.victim;
         });
}

}  // namespace

void resolve_deaths(World& world) {
  for (Death& death : world.deaths) {
    death.scores = scores(death, world.deaths);
    if (death.scores) ++world.lives[death.killer].kills;
  }
  for (Death& death : world.deaths) {
    const engine::Id id = death.victim;
    const Life& life = world.lives[id];
    death.place = world.bodies[id].head();
    death.mass = world.snakes[id].mass;
    death.peak_mass = world.peak_mass(id);
    death.kills = life.kills;
    death.ticks_lived = world.tick - life.born_tick;
    if (leaves_food(death.cause)) scatter(world, world.snakes[id], world.bodies[id], life.hue);

    world.snakes.remove(id);
    world.bodies.remove(id);
    world.lives.remove(id);
    world.bots.remove(id);
    world.entities.destroy(id);
  }
}

}  // namespace coil::arena
