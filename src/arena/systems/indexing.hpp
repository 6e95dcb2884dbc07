// Lists the bodies in the chunk grid, piece by piece.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

template <class Visit>
void each_piece(engine::Id id, const Snake& snake, const Body& body, Visit&& visit) {
  for (std::int32_t first = 0; first < body.count - 1; first += kLinksInPiece) {
    const std::int32_t last = piece_end(body, first);
    engine::Box box{body.points[first], body.points[first]};
    for (std::int32_t i = first + 1; i <= last; ++i) {
      box = box.including(body.points[i]);
    }
    visit(Piece{box.grown(snake.radius), id, first});
  }
}

void index_bodies(World& world);

}  // namespace coil::arena
