// Points, vectors and boxes. State is kept in whole subunits, so that it crosses the wire without
// loss; floats appear only inside a calculation, with operations that IEEE 754 fixes to the bit.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace coil::engine {

inline constexpr std::int32_t kSubunits = 64;  // in one world unit
// No coordinate is larger, so sums and differences of a few of them cannot overflow.
inline constexpr std::int32_t kMaxCoordinate = 1 << 25;

// The nearest integer. Unlike std::lround, it vectorises.
inline std::int32_t nearest(float value) {
  return static_cast<std::int32_t>(value + std::copysign(0.5F, value));
}

inline std::int32_t to_subunits(float units) {
  return nearest(units * kSubunits);
}

inline float to_units(std::int32_t subunits) {
  return static_cast<float>(subunits) / kSubunits;
}

// std::lerp is not the same formula in every standard library.
inline float blend(float from, float to, float share) {
  return from + (to - from) * share;
}

struct Vec {
  float x = 0;
  float y = 0;

  friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
};

inline float dot(Vec a, Vec b) {
  return a.x * b.x + a.y * b.y;
}

inline float cross(Vec a, Vec b) {
  return a.x * b.y - a.y * b.x;
}

inline float length(Vec v) {
  return std::sqrt(dot(v, v));
}

inline Vec blend(Vec from, Vec to, float share) {
  return from + (to - from) * share;
}

struct Point {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend auto operator<=>(Point, Point) = default;
  friend Vec operator-(Point a, Point b) {
    return {static_cast<float>(a.x - b.x), static_cast<float>(a.y - b.y)};
  }
  friend Point operator+(Point p, Vec v) { return {p.x + nearest(v.x), p.y + nearest(v.y)}; }
};

// As +, for a way that may be of any length.
inline Point moved_within_bounds(Point p, Vec way) {
  const auto along = [](std::int32_t from, float by) {
    constexpr float kAcross = 2 * kMaxCoordinate;
    return std::clamp(from + nearest(std::clamp(by, -kAcross, kAcross)), -kMaxCoordinate,
                      kMaxCoordinate);
  };
  return {along(p.x, way.x), along(p.y, way.y)};
}

inline Vec to_units(Point p) {
  return {to_units(p.x), to_units(p.y)};
}

// Both corners belong to the box.
struct Box {
  Point low;
  Point high;

  static Box around(Point centre, std::int32_t reach) { return Box{centre, centre}.grown(reach); }

  Box grown(std::int32_t by) const {
    return {{low.x - by, low.y - by}, {high.x + by, high.y + by}};
  }
  Box including(Point p) const {
    return {{std::min(low.x, p.x), std::min(low.y, p.y)},
            {std::max(high.x, p.x), std::max(high.y, p.y)}};
  }
  Point centre() const { return {(low.x + high.x) >> 1, (low.y + high.y) >> 1}; }
  // No part of the box is further than this from its centre, along either axis.
  std::int32_t reach() const { return (std::max(high.x - low.x, high.y - low.y) >> 1) + 1; }

  bool touches(const Box& other) const {
    // One branch, not four: in a search each comparison alone is a coin toss.
    return ((other.high.x - low.x) | (high.x - other.low.x) | (other.high.y - low.y) |
            (high.y - other.low.y)) >= 0;
  }
  bool contains(Point p) const { return touches({p, p}); }
};

}  // namespace coil::engine
