#include "arena/systems/indexing.hpp"

namespace coil::arena {

void index_bodies(World& world) {
  world.pieces.clear();
  const auto ids = world.snakes.ids();
  for (std::size_t row = 0; row < ids.size(); ++row) {
    each_piece(ids[row], world.snakes.rows()[row], world.bodies.rows()[row],
               [&](const Piece& piece) { world.pieces.insert(piece); });
  }
}

}  // namespace coil::arena
