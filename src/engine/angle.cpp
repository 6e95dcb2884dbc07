#include "engine/angle.hpp"

namespace coil::engine {

Vec direction(Angle angle) {
  // Taylor series about the nearest axis, where an eighth of a turn is the longest way.
  const int axis = (angle + kQuarterTurn / 2) / kQuarterTurn;
  const float x = static_cast<float>(angle - axis * kQuarterTurn) / kAnglesPerRadian;
  const float xx = x * x;
  const float sine = x * (1 + xx * (-1.0F / 6 + xx * (1.0F / 120 - xx * (1.0F / 5040))));
  const float cosine = 1 + xx * (-0.5F + xx * (1.0F / 24 + xx * (-1.0F / 720 + xx / 40320)));
  switch (axis % 4) {
    case 0:
      return {cosine, sine};
    case 1:
      return {-sine, cosine};
    case 2:
      return {-cosine, -sine};
    default:
      return {sine, -cosine};
  }
}

Angle angle_of(Vec v) {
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
