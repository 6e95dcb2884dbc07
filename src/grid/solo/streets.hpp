// The one-way streets that the solo AI keeps to. Even rows run east and odd ones west; even columns
// run north and odd ones south. So each cell has two exits, and the board falls into 2 x 2 squares
// in two ways: "blocks", which traffic circles clockwise, and between them "gaps", which it circles
// the other way. All the gaps along the walls count as one. Each step leaves one of its cell's two
// squares and stays in the other.
#pragma once

#include <array>
#include <vector>

#include "grid/board.hpp"

namespace coil::grid {

struct Exit {
  Cell to = kNowhere;
  // The square that it enters, and the cell of that square from which the same crossing leads back.
  int square = 0;
  Cell way_back = kNowhere;  // nowhere along a wall, where it enters no square
};

struct Junction {
  std::array<Exit, 2> exits;    // round its block, and round its gap
  std::array<Cell, 2> feeders;  // whose exits, of the same two kinds, lead here
  std::array<int, 2> squares;
};

class Streets {
 public:
  explicit Streets(Board board);

  const Junction& operator[](Cell cell) const { return junctions_[cell]; }
  int cells() const { return static_cast<int>(junctions_.size()); }
  // More than the number of any square.
  int squares() const { return cells(); }

 private:
  std::vector<Junction> junctions_;
};

}  // namespace coil::grid
