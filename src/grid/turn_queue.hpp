// A player's presses, waiting for their steps. Two fit, which is a U-turn; more would be felt as
// lag.
#pragma once

#include <array>
#include <utility>

#include "grid/board.hpp"

namespace coil::grid {

class TurnQueue {
 public:
  // Ignored unless it is a quarter turn from the way that the snake will by then be heading.
  void press(Heading wanted, Heading present) {
    const Heading last = count_ == 0 ? present : turns_[count_ - 1];
    if (count_ < turns_.size() && wanted != last && wanted != turned(last, 2)) {
      turns_[count_++] = wanted;
    }
  }

  Heading next(Heading present) {
    if (count_ == 0) return present;
    --count_;
    return std::exchange(turns_[0], turns_[1]);
  }

 private:
  std::array<Heading, 2> turns_{};
  std::size_t count_ = 0;
};

}  // namespace coil::grid
