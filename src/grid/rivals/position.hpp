// What a battle AI is shown before each step: no more than a player sees.
#pragma once

#include "grid/cell_set.hpp"
#include "grid/parts.hpp"

namespace coil::grid {

struct Position {
  // Without the snakes' bodies, but for the tails, which are about to move on.
  CellSet open(bool minding_other) const {
    CellSet cells = CellSet::whole(board);
    for (const Snake* snake : {&self, minding_other ? other : nullptr}) {
      if (snake == nullptr) continue;
      const bool may_grow = snake == other && other_fruit != kNowhere &&
                            board.distance(other->head(), other_fruit) == 1;
      for (int i = may_grow ? 0 : 1; i < snake->length(); ++i) {
        cells.remove(snake->body[i]);
      }
    }
    return cells;
  }

  Board board;
  const Snake& self;
  Cell fruit;          // or kNowhere
  const Snake* other;  // null while it is away
  Cell other_fruit;
};

// For the fruit in straight runs, minding only itself and the walls.
Heading steer_easy(const Position& position);

// For the fruit by the shortest way that meets neither the other snake nor a dead end.
Heading steer_medium(const Position& position);

// Plays both snakes some steps ahead, for the most of the board, and closes the other in if it can.
Heading steer_hard(const Position& position);

}  // namespace coil::grid
