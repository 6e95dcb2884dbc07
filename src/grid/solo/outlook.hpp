// How soon the head can be where, as the tail clears the way. These are estimates: they suppose
// that the head can wait, and take no account of its own route.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/solo/trail.hpp"

namespace coil::grid {

// By cell: the last time at which the head can be there and still eat by the deadline.
using Timetable = std::vector<int>;

inline constexpr int kTooLate = -1;

Timetable timetable_to(Cell fruit, int deadline, const Streets& streets, const Trail& trail);

class Outlook {
 public:
  // The mean number of steps to an empty cell, where the next fruit will be.
  float mean_wait(const Streets& streets, const Trail& trail);

 private:
  struct Arrival {
    Cell cell;
    int next;
  };

  std::vector<std::uint8_t> reached_;
  std::vector<int> first_by_wait_;  // lists through arrivals_
  std::vector<Arrival> arrivals_;
};

}  // namespace coil::grid
