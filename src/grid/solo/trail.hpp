// Where the head has been, and when: the body, and then the steps that are being tried.
//
// A body that re-enters a square other than by the way it left has closed a loop, which cuts the
// board in two. One with no such loop is part of a cycle through every cell, and can never be
// trapped. A loop opens again when the tail has passed its start, and only the body that is left
// after a meal has to be free of them, so a route may close loops that will be gone by then.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "grid/solo/streets.hpp"

namespace coil::grid {

// Times are in steps. The tail of the real body was laid at time 0.
class Trail {
 public:
  // Tail first.
  Trail(const Streets& streets, std::span<const Cell> body)
      : streets_(&streets),
        visited_(streets.cells(), kNever),
        entered_(streets.squares(), kNever),
        length_(static_cast<int>(body.size())) {
    for (const Cell cell : body) {
      push(cell);
    }
  }

  void push(Cell cell) {
    const auto [block, gap] = (*streets_)[cell].squares;
    steps_.push_back({cell, visited_[cell], entered_[block], entered_[gap]});
    visited_[cell] = entered_[block] = entered_[gap] = now();
  }

  void pop() {
    const Step& step = steps_.back();
    const auto [block, gap] = (*streets_)[step.cell].squares;
    visited_[step.cell] = step.cell_was;
    entered_[block] = step.block_was;
    entered_[gap] = step.gap_was;
    steps_.pop_back();
  }

  void grow(int cells) { length_ += cells; }

  int now() const { return static_cast<int>(steps_.size()) - 1; }
  int length() const { return length_; }
  Cell head() const { return steps_.back().cell; }

  // The first time at which the head may be on the cell.
  int free_from(Cell cell) const { return visited_[cell] + length_; }

  // The first time at which a route that takes this exit may end in a meal.
  int whole_from(const Exit& exit) const {
    const int last = entered_[exit.square];
    const bool closes_loop = exit.way_back != kNowhere && visited_[exit.way_back] != last;
    return closes_loop ? last + length_ + 1 : kNever;
  }

 private:
  static constexpr int kNever = -1'000'000;

  struct Step {
    Cell cell;
    int cell_was;
    int block_was;
    int gap_was;
  };

  const Streets* streets_;
  std::vector<int> visited_;  // by cell: when the head was last there
  std::vector<int> entered_;  // by square, likewise
  std::vector<Step> steps_;
  int length_;
};

}  // namespace coil::grid
