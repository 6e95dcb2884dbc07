#include "server/metrics/room_history.hpp"

#include <numeric>

namespace coil::server {

void RoomHistory::count_tick(const Stopwatch& tick, const replication::Counters& counters) {
  Clock::duration took{};
  for (const Stopwatch::Lap& lap : tick.laps()) {
    took += lap.spent;
  }
  if (recent_.size() < kRecentTicks) recent_.emplace_back();
  recent_[ticks++ % kRecentTicks] = took;
  longest = std::max(longest, took);
  systems.add(tick);
  collisions += counters.collisions;
  dropped += counters.dropped_packets + counters.dropped_inputs;
}

RoomHistory::TickTimes RoomHistory::recent() const {
  if (recent_.empty()) return {};
  std::vector<Clock::duration> sorted = recent_;
  std::ranges::sort(sorted);
  return {std::reduce(sorted.begin(), sorted.end()) / std::ssize(sorted),
          sorted[(sorted.size() - 1) * 99 / 100], sorted.back()};
}

}  // namespace coil::server
