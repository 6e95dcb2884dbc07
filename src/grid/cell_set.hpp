// Cells as one word for each row, so that a flood moves a whole row at a time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "grid/board.hpp"

namespace coil::grid {

class CellSet {
 public:
  explicit CellSet(Board board) : board_(board) {}

  static CellSet whole(Board board) {
    CellSet set(board);
    for (int y = 1; y <= board.size; ++y) {
      set.rows_[y] = (std::uint64_t{1} << board.size) - 1;
    }
    return set;
  }

  // False for kNowhere.
  bool has(Cell cell) const { return cell != kNowhere && (word(cell) & bit(cell)) != 0; }
  void add(Cell cell) { rows_[board_.row(cell) + 1] |= bit(cell); }
  void remove(Cell cell) { rows_[board_.row(cell) + 1] &= ~bit(cell); }

  int size() const {
    int count = 0;
    for (int y = 1; y <= board_.size; ++y) {
      count += std::popcount(rows_[y]);
    }
    return count;
  }

 private:
  friend class Wave;

  // With an empty row above and below.
  using Rows = std::array<std::uint64_t, kMaxSize + 2>;

  std::uint64_t word(Cell cell) const { return rows_[board_.row(cell) + 1]; }
  std::uint64_t bit(Cell cell) const { return std::uint64_t{1} << board_.column(cell); }

  Board board_;
  Rows rows_{};
};

// Spreads from a cell, a step at a time, and never back.
class Wave {
 public:
  Wave(Board board, Cell from) : front_(board), covered_(board) {
    front_.add(from);
    covered_.add(from);
  }

  // Takes the cells that it enters out of `open`. False if there are none, which is its end.
  bool advance(CellSet& open) {
    const CellSet::Rows was = front_.rows_;
    const int rows = open.board_.size;
    std::uint64_t gained = 0;
    for (int y = 1; y <= rows; ++y) {
      const std::uint64_t near = was[y - 1] | was[y + 1] | was[y] << 1 | was[y] >> 1;
      const std::uint64_t fresh = near & open.rows_[y];
      front_.rows_[y] = fresh;
      covered_.rows_[y] |= fresh;
      open.rows_[y] ^= fresh;
      gained |= fresh;
    }
    return gained != 0;
  }

  const CellSet& covered() const { return covered_; }

 private:
  CellSet front_;
  CellSet covered_;
};

inline constexpr int kUnreached = kMaxSize * kMaxSize;

// All that can be reached from a cell through `open`, and in how many steps the goal is.
struct Flood {
  Flood(Board board, Cell from, CellSet open, Cell goal = kNowhere) : wave(board, from) {
    for (int steps = 0; steps == 0 || wave.advance(open); ++steps) {
      if (goal_steps == kUnreached && wave.covered().has(goal)) goal_steps = steps;
    }
  }

  Wave wave;
  int goal_steps = kUnreached;
};

}  // namespace coil::grid
