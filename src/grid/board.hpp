// The square board, its cells, and the four ways between them.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

namespace coil::grid {

// The side is even, or no snake could visit every cell and return.
inline constexpr int kMinSize = 6;
inline constexpr int kMaxSize = 60;

// Counted row by row from the top left.
using Cell = std::int32_t;

inline constexpr Cell kNowhere = -1;

enum class Heading : std::uint8_t { kEast, kSouth, kWest, kNorth };

inline constexpr std::array kHeadings{Heading::kEast, Heading::kSouth, Heading::kWest,
                                      Heading::kNorth};

// Clockwise.
inline Heading turned(Heading heading, int quarters) {
  return static_cast<Heading>((static_cast<int>(heading) + quarters) & 3);
}

// All that a snake can do, straight on first.
inline std::array<Heading, 3> choices(Heading heading) {
  return {heading, turned(heading, 1), turned(heading, -1)};
}

struct Board {
  int size = 40;

  int cells() const { return size * size; }
  int column(Cell cell) const { return cell % size; }
  int row(Cell cell) const { return cell / size; }
  // kNowhere beyond the walls.
  Cell at(int x, int y) const {
    return x >= 0 && x < size && y >= 0 && y < size ? y * size + x : kNowhere;
  }
  Cell next(Cell cell, Heading heading) const {
    constexpr std::array kAcross{1, 0, -1, 0};
    const int way = static_cast<int>(heading);
    return at(column(cell) + kAcross[way], row(cell) + kAcross[(way + 3) & 3]);
  }
  // For neighbours.
  static Heading heading(Cell from, Cell to) {
    if (std::abs(to - from) == 1) return to > from ? Heading::kEast : Heading::kWest;
    return to > from ? Heading::kSouth : Heading::kNorth;
  }
  int distance(Cell a, Cell b) const {
    return std::abs(column(a) - column(b)) + std::abs(row(a) - row(b));
  }

  friend bool operator==(Board, Board) = default;
};

}  // namespace coil::grid
