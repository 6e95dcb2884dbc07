// A battle played ahead in thought, and what each moment of it is worth to the snake that thinks.
#pragma once

#include <array>
#include <vector>

#include "grid/rivals/position.hpp"

namespace coil::grid {

class Duel {
 public:
  // Beyond what territory and fruit can add up to.
  static constexpr int kFatal = 10'000'000;

  explicit Duel(const Position& position);

  bool has_other() const { return !runners_[1].cells.empty(); }
  std::array<Heading, 3> own_choices() const { return choices(runners_[0].heading()); }
  std::array<Heading, 3> other_choices() const { return choices(runners_[1].heading()); }

  // Both snakes step at once. If they live, `look_further` gives the worth. Nothing is left
  // changed.
  template <class LookFurther>
  int worth_after(Heading own, Heading other, LookFurther&& look_further) {
    const CellSet open_was = open_;
    const std::array<bool, 2> crashed = step({own, other});
    // Later is better for a death of its own, and sooner for the other's.
    const int worth = crashed[0]   ? (crashed[1] ? -kFatal / 4 : -kFatal) + 1000 * depth_
                      : crashed[1] ? kFatal - 1000 * depth_
                                   : look_further();
    take_back();
    open_ = open_was;
    return worth;
  }

  // Without looking further.
  int worth() const;

 private:
  struct Runner {
    Heading heading() const { return Board::heading(cells[cells.size() - 2], cells.back()); }
    int length() const { return static_cast<int>(cells.size() - tail); }

    std::vector<Cell> cells;  // the body, and then the steps in thought
    std::size_t tail = 0;
    Cell fruit = kNowhere;
    int meal_depth = 0;  // 0 until it has eaten
  };

  std::array<bool, 2> step(std::array<Heading, 2> headings);
  void take_back();

  Board board_;
  CellSet open_;
  std::array<Runner, 2> runners_;  // the thinker's first
  int depth_ = 0;
};

}  // namespace coil::grid
