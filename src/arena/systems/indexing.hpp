// Lists the bodies in the chunk grid, piece by piece.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

// There must be at least two points.
engine::Box box_around(std::span<const engine::Point> points);

// Cuts a body into pieces of `links` links.
template <class Visit>
void each_piece(engine::Id id, const Snake& snake, const Body& body, std::int32_t links,
                Visit&& visit) {
  for (std::int32_t first = 0; first < body.count - 1; first += links) {
    const std::int32_t last = std::min(first + links, body.count - 1);
    visit(Piece{box_around(body.segments().subspan(first, last - first + 1)).grown(snake.radius),
                id, static_cast<std::int16_t>(first), static_cast<std::int16_t>(last)});
  }
}

// Movement cuts each body while it has it in the cache, and leaves the pieces in `cut_pieces`.
void cut_body(const World& world, std::size_t row, std::vector<Piece>& pieces);
void index_pieces(World& world);

// Both steps, for bodies that have moved in another way.
void index_bodies(World& world);

}  // namespace coil::arena
