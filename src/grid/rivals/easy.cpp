#include <algorithm>
#include <tuple>

#include "grid/rivals/position.hpp"

namespace coil::grid {

Heading steer_easy(const Position& position) {
  const Board board = position.board;
  const CellSet open = position.open(false);
  // The first of equals wins, which is straight on.
  return std::ranges::min(choices(position.self.heading), {}, [&](Heading heading) {
    const Cell next = board.next(position.self.head(), heading);
    if (!open.has(next)) return std::tuple(true, 0);
    return std::tuple(false, position.fruit == kNowhere ? 0 : board.distance(next, position.fruit));
  });
}

}  // namespace coil::grid
