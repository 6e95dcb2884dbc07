// The pieces into which a body is cut for the chunk grid.
#pragma once

#include <algorithm>
#include <cstdint>

#include "arena/snake.hpp"
#include "engine/entities.hpp"

namespace coil::arena {

inline constexpr int kLinksInPiece = 8;

// A short run of a body: the links from segment `first` on, in a box that includes their radius.
struct Piece {
  engine::Box box;
  engine::Id snake;
  std::int32_t first;
};

// The last segment of the piece that starts at segment `first`. The next piece starts there.
inline std::int32_t piece_end(const Body& body, std::int32_t first) {
  return std::min(first + kLinksInPiece, body.count - 1);
}

}  // namespace coil::arena
