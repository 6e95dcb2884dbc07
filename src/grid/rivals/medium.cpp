#include <algorithm>
#include <tuple>

#include "grid/rivals/position.hpp"

namespace coil::grid {

Heading steer_medium(const Position& position) {
  const auto& [board, self, fruit, other, other_fruit] = position;
  const CellSet open = position.open(true);

  Heading best = self.heading;
  std::tuple least(self.length() + 1, true, 0);
  for (const Heading heading : choices(self.heading)) {
    const Cell next = board.next(self.head(), heading);
    if (!open.has(next)) continue;
    const Flood flood(board, next, open, fruit);
    const bool chases_tail = flood.wave.covered().has(self.body.front());
    const int room_lacking =
        chases_tail ? 0 : std::max(self.length() - flood.wave.covered().size(), 0);
    const bool contested = other != nullptr && board.distance(next, other->head()) == 1;
    const std::tuple trouble(room_lacking, contested, flood.goal_steps);
    if (trouble >= least) continue;
    least = trouble;
    best = heading;
  }
  return best;
}

}  // namespace coil::grid
