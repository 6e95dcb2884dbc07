#include <algorithm>

#include "grid/rivals/duel.hpp"

namespace coil::grid {
namespace {

constexpr int kBeyondAll = 2 * Duel::kFatal;
constexpr int kMaxDepth = 6;
// The moments that one move may weigh, times the cells that each takes.
constexpr int kMaxCellsWeighed = 200 * 40 * 40;
// From further off, the other snake can do nothing that the next move could not answer.
constexpr int kNear = 8;

// Alpha-beta, supposing that the other snake sees each step coming and does its worst.
class Search {
 public:
  explicit Search(const Position& position)
      : duel_(position), budget_(kMaxCellsWeighed / position.board.cells()) {}

  bool exhausted() const { return budget_ < 0; }

  int worth_of(Heading own, int depth, int floor, int ceiling) {
    const auto replies = duel_.has_other() ? duel_.other_choices() : choices(own);
    for (const Heading reply : replies) {
      ceiling = std::min(ceiling, duel_.worth_after(own, reply, [&] {
        return best_worth(depth - 1, floor, ceiling);
      }));
      if (ceiling <= floor || !duel_.has_other()) break;
    }
    return ceiling;
  }

 private:
  int best_worth(int depth, int floor, int ceiling) {
    if (depth == 0) return --budget_ < 0 ? floor : duel_.worth();
    for (const Heading own : duel_.own_choices()) {
      floor = std::max(floor, worth_of(own, depth, floor, ceiling));
      if (floor >= ceiling || exhausted()) break;
    }
    return floor;
  }

  Duel duel_;
  int budget_;
};

}  // namespace

Heading steer_hard(const Position& position) {
  const bool near = position.other != nullptr &&
                    position.board.distance(position.self.head(), position.other->head()) <= kNear;
  Search search(position);
  std::array<Heading, 3> order = choices(position.self.heading);
  for (int depth = 1; depth <= (near ? kMaxDepth : 1); ++depth) {
    int best_worth = -kBeyondAll;
    std::size_t best = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
      const int worth = search.worth_of(order[i], depth, best_worth, kBeyondAll);
      if (worth <= best_worth) continue;
      best_worth = worth;
      best = i;
    }
    if (search.exhausted()) break;
    std::swap(order[0], order[best]);
  }
  return order[0];
}

}  // namespace coil::grid
