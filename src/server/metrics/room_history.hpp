// What one room has done since it opened, for the dashboard.
#pragma once

#include "replication/counters.hpp"
#include "server/metrics/stopwatch.hpp"

namespace coil::server {

class RoomHistory {
 public:
  static constexpr std::size_t kRecentTicks = 300;

  struct TickTimes {
    Clock::duration mean{};
    Clock::duration p99{};
    Clock::duration most{};
  };

  void count_tick(const Stopwatch& tick, const replication::Counters& counters);
  // Covers the last kRecentTicks ticks.
  TickTimes recent() const;

  std::uint64_t ticks = 0;
  std::uint64_t collisions = 0;
  std::uint64_t dropped = 0;  // packets and inputs
  Clock::duration longest{};
  Stopwatch systems;

 private:
  std::vector<Clock::duration> recent_;
};

}  // namespace coil::server
