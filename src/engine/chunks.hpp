// The plane cut into square chunks, and a dense array with one value for each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/geometry.hpp"

namespace coil::engine {

inline constexpr int kChunkUnitBits = 9;
inline constexpr std::int32_t kChunkUnits = 1 << kChunkUnitBits;
inline constexpr std::int32_t kChunkSize = kChunkUnits * kSubunits;

struct Chunk {
  std::int32_t column = 0;
  std::int32_t row = 0;

  static Chunk at(Point p) {
    constexpr int kShift = kChunkUnitBits + 6;
    static_assert(1 << kShift == kChunkSize);
    return {p.x >> kShift, p.y >> kShift};
  }

  Point corner() const { return {column * kChunkSize, row * kChunkSize}; }
  friend auto operator<=>(Chunk, Chunk) = default;
};

// Both corners belong to the range. The default range is empty.
struct ChunkRange {
  Chunk low;
  Chunk high{-1, -1};

  static ChunkRange over(const Box& box) { return {Chunk::at(box.low), Chunk::at(box.high)}; }

  int columns() const { return high.column - low.column + 1; }
  int rows() const { return high.row - low.row + 1; }
  bool empty() const { return columns() <= 0 || rows() <= 0; }
  std::size_t size() const { return static_cast<std::size_t>(columns()) * rows(); }
  // The place of a chunk that is in the range, counting row by row.
  std::uint32_t offset(Chunk c) const {
    return (c.row - low.row) * columns() + c.column - low.column;
  }
  bool contains(Chunk c) const {
    return c.column >= low.column && c.column <= high.column && c.row >= low.row &&
           c.row <= high.row;
  }
  // The nearest chunk inside the range.
  Chunk clamp(Chunk c) const {
    return {std::clamp(c.column, low.column, high.column), std::clamp(c.row, low.row, high.row)};
  }
  ChunkRange clamp(const ChunkRange& other) const { return {clamp(other.low), clamp(other.high)}; }

  template <class Visit>
  void each(Visit&& visit) const {
    for (std::int32_t row = low.row; row <= high.row; ++row) {
      for (std::int32_t column = low.column; column <= high.column; ++column) {
        visit(Chunk{column, row});
      }
    }
  }

  friend bool operator==(const ChunkRange&, const ChunkRange&) = default;
};

template <class T>
class ChunkMap {
 public:
  explicit ChunkMap(ChunkRange range) : range_(range), values_(range.size()) {}

  const ChunkRange& range() const { return range_; }

  T& operator[](Chunk c) { return values_[range_.offset(c)]; }
  const T& operator[](Chunk c) const { return values_[range_.offset(c)]; }

 private:
  ChunkRange range_;
  std::vector<T> values_;
};

}  // namespace coil::engine
