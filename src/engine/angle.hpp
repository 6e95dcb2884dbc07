// Angles, and trigonometry that gives the same bits on every machine, as the C library's does not.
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
Vec direction(Angle angle);

// The angle that `v` points at; 0 for the zero vector.
Angle angle_of(Vec v);

}  // namespace coil::engine
