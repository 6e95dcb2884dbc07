// Samples how busy the game is, to show that a load was what it claims to be.
#pragma once

#include <cstdint>

#include "load/view_tracker.hpp"

namespace coil::load {

class Mean {
 public:
  void add(double value) {
    sum_ += value;
    ++count_;
  }
  double value() const { return count_ == 0 ? 0 : sum_ / static_cast<double>(count_); }

 private:
  double sum_ = 0;
  std::uint64_t count_ = 0;
};

struct GameStats {
  void count(const ViewTracker& tracker);

  Mean alive;
  Mean segments;
  std::int32_t segments_max = 0;
  // These count only the square that a screen may show. A replica holds somewhat more.
  Mean snakes_in_view;
  Mean food_in_view;
};

}  // namespace coil::load
