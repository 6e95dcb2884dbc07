// Makes a snake's observation of the world.
#pragma once

#include "arena/observation.hpp"
#include "arena/world.hpp"

namespace coil::arena {

// Uses `snake` and `body` in place of the world's own, for a client that predicts its snake.
inline Observation observe(const World& world, engine::Id id, const Snake& snake,
                           const Body& body) {
  return {{world.rules, world.tick, world.border, world.snakes, world.bodies, world.pieces,
           world.food, world.props, world.rich_orb_grid, world.power_up_grid, world.goal},
          id,
          snake,
          body};
}

// The snake must be alive.
inline Observation observe(const World& world, engine::Id id) {
  return observe(world, id, world.snakes[id], world.bodies[id]);
}

}  // namespace coil::arena
