#include "arena/systems/movement.hpp"

namespace coil::arena {
namespace {

void drop_orb(World& world, const Body& body, Life& life, std::int32_t lost) {
  life.undropped += static_cast<float>(lost) * world.rules.boost_drop_share;
  const auto mass = static_cast<std::int32_t>(life.undropped);
  if (mass == 0) return;
  life.undropped -= static_cast<float>(mass);
  world.food.add(body.tail(), mass, life.hue,
                 world.tick + world.rules.ticks(world.rules.food_lifetime_seconds));
}

}  // namespace

void move_snakes(World& world) {
  const auto snakes = world.snakes.rows();
  const auto bodies = world.bodies.rows();
  const auto lives = world.lives.rows();
  for (std::size_t row = 0; row < snakes.size(); ++row) {
    prefetch_body(world, row + 1);
    const std::int32_t lost = step(snakes[row], bodies[row], world.rules);
    if (lost <= 0) continue;
    Life& life = lives[row];
    life.mass_before_boosting = std::max(life.mass_before_boosting, snakes[row].mass + lost);
    drop_orb(world, bodies[row], life, lost);
  }
}

}  // namespace coil::arena
