#include "arena/systems/indexing.hpp"

namespace coil::arena {

void index_bodies(World& world) {
  world.pieces.refill([&](const auto& add) {
    const auto bodies = world.bodies.rows();
    for (std::size_t row = 0; row < bodies.size(); ++row) {
      prefetch_body(world, row + engine::kPrefetchAhead);
      each_piece(world.snakes.ids()[row], world.snakes.rows()[row], bodies[row], add);
    }
  });
}

}  // namespace coil::arena
