#include "arena/systems/indexing.hpp"

#include <cstring>

#include "engine/vectorised.hpp"

namespace coil::arena {
namespace {

// Long pieces make for few to sort and to search. But every search widens by the longest piece, so
// a body with long links has fewer of them in a piece.
std::int32_t links_in_piece(const Body& body) {
  constexpr float kMaxPieceLength = 768 * engine::kSubunits;
  const float link = length(body.points[1] - body.head());
  std::int32_t links = 4 * kLeastLinksInPiece;
  while (links > kLeastLinksInPiece && static_cast<float>(links) * link > kMaxPieceLength) {
    links /= 2;
  }
  return links;
}

}  // namespace

COIL_VECTORISED engine::Box box_around(std::span<const engine::Point> points) {
  // Two points at a time. With an odd number of them, one is read twice.
  using Pair [[gnu::vector_size(2 * sizeof(engine::Point))]] = std::int32_t;
  const auto pair_at = [&](std::size_t index) {
    Pair pair;
    std::memcpy(&pair, &points[index], sizeof pair);
    return pair;
  };
  Pair low = pair_at(points.size() - 2);
  Pair high = low;
#pragma GCC unroll 4
  for (std::size_t i = 0; i + 2 < points.size(); i += 2) {
    const Pair pair = pair_at(i);
    low = pair < low ? pair : low;
    high = pair > high ? pair : high;
  }
  return {{std::min(low[0], low[2]), std::min(low[1], low[3])},
          {std::max(high[0], high[2]), std::max(high[1], high[3])}};
}

void cut_body(const World& world, std::size_t row, std::vector<Piece>& pieces) {
  const Body& body = world.bodies.rows()[row];
  each_piece(world.snakes.ids()[row], world.snakes.rows()[row], body, links_in_piece(body),
             [&](const Piece& piece) { pieces.push_back(piece); });
}

void index_pieces(World& world) {
  world.pieces.refill([&](const auto& add) { world.cut_pieces.each(add); });
}

void index_bodies(World& world) {
  world.cut_pieces.collect(world.workers, world.bodies.size(), [&](std::size_t row, auto& pieces) {
    prefetch_body(world, row + 2);
    cut_body(world, row, pieces);
  });
  index_pieces(world);
}

}  // namespace coil::arena
