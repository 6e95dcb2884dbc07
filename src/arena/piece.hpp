// The pieces into which a body is cut for the chunk grid.
#pragma once

#include <algorithm>
#include <cstdint>

#include "arena/snake.hpp"
#include "engine/entities.hpp"

namespace coil::arena {

// Each piece but a body's last has a multiple of this many links.
inline constexpr int kLeastLinksInPiece = 8;

// A run of a body: the links from segment `first` to `last`, in a box that includes their radius.
struct Piece {
  engine::Box box;
  engine::Id snake;
  std::int16_t first;
  std::int16_t last;  // the next piece starts there
};

// The piece's last segment. The body may have shrunk since it was cut.
inline std::int32_t piece_end(const Body& body, const Piece& piece) {
  return std::min<std::int32_t>(piece.last, body.count - 1);
}

}  // namespace coil::arena
