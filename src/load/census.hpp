// Samples how busy the game is, to show that a load was what it claims to be.
#pragma once

#include <cstdint>

#include "load/tracker.hpp"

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

struct Census {
  void count(const Tracker& tracker);

  Mean alive;
  Mean segments;
  std::int32_t segments_max = 0;
  // Within the square that a screen may show; a replica holds a margin more.
  Mean snakes_in_view;
  Mean food_in_view;
};

}  // namespace coil::load
