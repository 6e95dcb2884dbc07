#include "grid/solo/outlook.hpp"

namespace coil::grid {

Timetable timetable_to(Cell fruit, int deadline, const Streets& streets, const Trail& trail) {
  Timetable latest(streets.cells(), kTooLate);
  latest[fruit] = deadline;
  std::vector<Cell> queue{fruit};
  queue.reserve(streets.cells());
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const Cell cell = queue[i];
    if (latest[cell] <= trail.now() || latest[cell] < trail.free_from(cell)) continue;
    for (const int kind : {0, 1}) {
      const Cell from = streets[cell].feeders[kind];
      if (from == kNowhere || latest[from] != kTooLate) continue;
      if (trail.whole_from(streets[from].exits[kind]) > deadline) continue;
      latest[from] = latest[cell] - 1;
      queue.push_back(from);
    }
  }
  return latest;
}

float Outlook::mean_wait(const Streets& streets, const Trail& trail) {
  constexpr int kEnd = -1;
  const int now = trail.now();
  const int empty_cells = streets.cells() - trail.length();
  if (empty_cells == 0) return 0;
  reached_.assign(streets.cells(), 0);
  first_by_wait_.assign(2 * streets.cells() + 2, kEnd);
  arrivals_.resize(2 * streets.cells() + 1);
  int used = 0;
  const auto expect = [&](Cell cell, int wait) {
    arrivals_[used] = {cell, first_by_wait_[wait]};
    first_by_wait_[wait] = used++;
  };

  expect(trail.head(), 0);
  int total = 0;
  for (int wait = 0, left = empty_cells; left > 0; ++wait) {
    for (int at = first_by_wait_[wait]; at != kEnd; at = arrivals_[at].next) {
      const Cell cell = arrivals_[at].cell;
      if (reached_[cell] != 0) continue;
      reached_[cell] = 1;
      if (trail.free_from(cell) <= now) {
        total += wait;
        --left;
      }
      for (const Exit& exit : streets[cell].exits) {
        if (exit.to == kNowhere || reached_[exit.to] != 0) continue;
        const int open = std::max(trail.free_from(exit.to), trail.whole_from(exit));
        expect(exit.to, std::max(wait + 1, open - now));
      }
    }
  }
  return static_cast<float>(total) / static_cast<float>(empty_cells);
}

}  // namespace coil::grid
