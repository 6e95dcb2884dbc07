// Angles, and trigonometry that gives the same bits on every machine, as the C library's does not.
// The functions are inline, so that a loop that calls them can vectorise.
#pragma once

#include <cstdint>
#include <numbers>

#include "engine/geometry.hpp"

namespace coil::engine {

// A 65,536th of a turn, from +x towards +y. Overflow wraps as a circle does.
using Angle = std::uint16_t;

inline constexpr std::int32_t kHalfTurn = 32768;
inline constexpr std::int32_t kQuarterTurn = 16384;
inline constexpr float kAnglesPerRadian = kHalfTurn / std::numbers::pi_v<float>;

// The short way round, from -kHalfTurn up to kHalfTurn - 1.
inline std::int32_t turn_between(Angle from, Angle to) {
  return static_cast<std::int16_t>(to - from);
}

inline Angle turn_towards(Angle from, Angle to, std::int32_t most) {
  return static_cast<Angle>(from + std::clamp(turn_between(from, to), -most, most));
}

// The unit vector that points at `angle`.
inline Vec direction(Angle angle) {
  // Taylor series about the nearest axis, where an eighth of a turn is the longest way.
  const int axis = (angle + kQuarterTurn / 2) / kQuarterTurn;
  const float x = static_cast<float>(angle - axis * kQuarterTurn) / kAnglesPerRadian;
  const float xx = x * x;
  const float sine = x * (1 + xx * (-1.0F / 6 + xx * (1.0F / 120 - xx * (1.0F / 5040))));
  const float cosine = 1 + xx * (-0.5F + xx * (1.0F / 24 + xx * (-1.0F / 720 + xx / 40320)));
  const bool quarter_turn = (axis & 1) != 0;
  const auto half_turn_sign = static_cast<float>(1 - (axis & 2));
  return Vec{quarter_turn ? -sine : cosine, quarter_turn ? cosine : sine} * half_turn_sign;
}

// The angle that `v` points at; 0 for the zero vector.
inline Angle angle_of(Vec v) {
  const float across = std::abs(v.x);
  const float down = std::abs(v.y);
  if (across + down == 0) return 0;

  // Halving the angle once brings its tangent under 0.42, where the series converges quickly.
  const float x = std::min(across, down) / (std::max(across, down) + length(v));
  const float xx = x * x;
  const float half = x * (1 + xx * (-1.0F / 3 + xx * (1.0F / 5 + xx * (-1.0F / 7 + xx / 9))));

  std::int32_t angle = nearest(2 * half * kAnglesPerRadian);
  if (down > across) angle = kQuarterTurn - angle;
  if (v.x < 0) angle = kHalfTurn - angle;
  return static_cast<Angle>(v.y < 0 ? -angle : angle);
}

}  // namespace coil::engine
