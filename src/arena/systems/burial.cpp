#include "arena/systems/burial.hpp"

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

}  // namespace

void bury_dead(World& world) {
  for (const Death& death : world.deaths) {
    if (death.killer) ++world.lives[death.killer].kills;
  }
  for (Death& death : world.deaths) {
    const engine::Id id = death.victim;
    const Life& life = world.lives[id];
    death.place = world.bodies[id].head();
    death.mass = world.snakes[id].mass;
    death.kills = life.kills;
    death.ticks_lived = world.tick - life.born_tick;
    if (death.cause < Cause::kErased) scatter(world, world.snakes[id], world.bodies[id], life.hue);

    world.snakes.remove(id);
    world.bodies.remove(id);
    world.lives.remove(id);
    world.bots.remove(id);
    world.entities.destroy(id);
  }
}

}  // namespace coil::arena
