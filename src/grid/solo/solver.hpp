// The solo AI, which always fills the board. It plans one route for each fruit.
#pragma once

#include <algorithm>
#include <vector>

#include "grid/parts.hpp"
#include "grid/solo/route_search.hpp"

namespace coil::grid {

class Solver {
 public:
  // It has random numbers of its own, so that it cannot know where fruit will be.
  explicit Solver(Board board) : board_(board), streets_(board) {}

  // The snake must have started along a street, and have been steered by this alone.
  Heading steer(const Snake& snake, Cell fruit) {
    if (route_.empty()) {
      Trail trail(streets_, snake.body);
      route_ = RouteSearch(board_, streets_, trail, fruit).run(random_);
      std::ranges::reverse(route_);
    }
    const Cell next = route_.back();
    route_.pop_back();
    return Board::heading(snake.head(), next);
  }

 private:
  Board board_;
  Streets streets_;
  engine::Random random_;
  std::vector<Cell> route_;  // what is left of it, last step first
};

}  // namespace coil::grid
