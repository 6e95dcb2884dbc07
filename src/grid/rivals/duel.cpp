#include "grid/rivals/duel.hpp"

#include <optional>

namespace coil::grid {
namespace {

// Against one cell of territory, for each cell of the board's side. One step moves the line between
// two territories by about a side, so hunger just outweighs that.
constexpr int kHunger = 2;
// For each cell by which a snake's territory is too small to be safe in.
constexpr int kOwnCramp = 1000;
constexpr int kOthersCramp = 200;

}  // namespace

Duel::Duel(const Position& position) : board_(position.board), open_(CellSet::whole(board_)) {
  runners_[0] = {.cells = position.self.body, .fruit = position.fruit};
  if (position.other != nullptr) {
    runners_[1] = {.cells = position.other->body, .fruit = position.other_fruit};
  }
  for (const Runner& runner : runners_) {
    for (const Cell cell : runner.cells) {
      open_.remove(cell);
    }
  }
}

std::array<bool, 2> Duel::step(std::array<Heading, 2> headings) {
  ++depth_;
  const int count = has_other() ? 2 : 1;
  for (int i = 0; i < count; ++i) {
    Runner& runner = runners_[i];
    const Cell next = board_.next(runner.cells.back(), headings[i]);
    if (next != kNowhere && next == runner.fruit && runner.meal_depth == 0) {
      runner.meal_depth = depth_;
    } else {
      open_.add(runner.cells[runner.tail++]);
    }
    runner.cells.push_back(next);
  }
  const bool head_on = has_other() && runners_[0].cells.back() == runners_[1].cells.back();
  std::array crashed{false, false};
  for (int i = 0; i < count; ++i) {
    crashed[i] = head_on || !open_.has(runners_[i].cells.back());
  }
  for (int i = 0; i < count; ++i) {
    if (!crashed[i]) open_.remove(runners_[i].cells.back());
  }
  return crashed;
}

void Duel::take_back() {
  for (Runner& runner : runners_) {
    if (runner.cells.empty()) continue;
    runner.cells.pop_back();
    if (runner.meal_depth == depth_) {
      runner.meal_depth = 0;
    } else {
      --runner.tail;
    }
  }
  --depth_;
}

// A snake's territory is the cells that it can reach before the other, as both tails clear the way.
int Duel::worth() const {
  const auto& [self, other] = runners_;
  Wave own(board_, self.cells.back());
  std::optional<Wave> others;
  if (has_other()) others.emplace(board_, other.cells.back());
  int fruit_steps = self.meal_depth > 0 ? self.meal_depth - depth_ : kUnreached;

  CellSet open = open_;
  bool own_spreads = true;
  bool others_spreads = has_other();
  for (int steps = 1; own_spreads || others_spreads; ++steps) {
    for (const Runner& runner : runners_) {
      if (steps <= runner.length()) open.add(runner.cells[runner.tail + steps - 1]);
    }
    // The other goes first, since a cell that both reach at once is no safe way out.
    others_spreads = others_spreads && others->advance(open);
    own_spreads = own_spreads && own.advance(open);
    if (steps < fruit_steps && own.covered().has(self.fruit)) fruit_steps = steps;
  }
  if (fruit_steps == kUnreached) {
    fruit_steps = self.fruit == kNowhere ? 0 : board_.distance(self.cells.back(), self.fruit) + 2;
  }

  const auto cramp = [&](const Runner& runner, int room) {
    return std::max(std::min(2 * runner.length() + 10, board_.cells() / 6) - room, 0);
  };
  const int own_room = own.covered().size();
  int worth = own_room - kOwnCramp * cramp(self, own_room) - kHunger * board_.size * fruit_steps;
  if (others) {
    const int others_room = others->covered().size();
    worth += kOthersCramp * cramp(other, others_room) - others_room;
  }
  return worth;
}

}  // namespace coil::grid
