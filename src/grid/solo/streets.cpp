#include "grid/solo/streets.hpp"

namespace coil::grid {

Streets::Streets(Board board) : junctions_(board.cells(), {.feeders = {kNowhere, kNowhere}}) {
  const int half = board.size / 2;
  for (Cell cell = 0; cell < board.cells(); ++cell) {
    const int x = board.column(cell);
    const int y = board.row(cell);
    const bool by_wall = x == 0 || y == 0 || x == board.size - 1 || y == board.size - 1;
    const int gap = by_wall ? 0 : (y + 1) / 2 * half + (x + 1) / 2;
    Junction& junction = junctions_[cell];
    junction.squares = {y / 2 * half + x / 2, half * half + gap};

    const Cell along_row = board.next(cell, y % 2 == 0 ? Heading::kEast : Heading::kWest);
    const Cell along_column = board.next(cell, x % 2 == 0 ? Heading::kNorth : Heading::kSouth);
    const bool row_keeps_block = x % 2 == y % 2;
    junction.exits[0].to = row_keeps_block ? along_row : along_column;
    junction.exits[1].to = row_keeps_block ? along_column : along_row;
    for (const int kind : {0, 1}) {
      if (junction.exits[kind].to != kNowhere)
        junctions_[junction.exits[kind].to].feeders[kind] = cell;
    }
  }
  for (Junction& junction : junctions_) {
    for (const int kind : {0, 1}) {
      Exit& exit = junction.exits[kind];
      if (exit.to == kNowhere) continue;
      exit.square = junctions_[exit.to].squares[1 - kind];
      exit.way_back = junctions_[exit.to].feeders[1 - kind];
    }
  }
}

}  // namespace coil::grid
