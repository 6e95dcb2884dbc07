// The edge of the field, which is centred on the origin.
#pragma once

#include <cstdint>

#include "arena/rules.hpp"
#include "engine/geometry.hpp"
#include "engine/random.hpp"

namespace coil::arena {

inline constexpr std::int32_t kMinHalfHeight = 64 * engine::kSubunits;

struct Border {
  Shape shape = Shape::kCircle;
  std::int32_t half_width = 0;
  std::int32_t half_height = 0;

  // The field that the rules give to this many snakes.
  static Border fitting(std::size_t snakes, const Rules& rules);
  static Border of_height(std::int32_t half_height, const Rules& rules);

  engine::Box box() const { return {{-half_width, -half_height}, {half_width, half_height}}; }

  // In squares of 1000 by 1000 units.
  float area() const;

  // How far inside the border a point is; negative outside.
  float inset(engine::Point p) const {
    if (shape == Shape::kCircle)
      return static_cast<float>(half_height) - length(p - engine::Point{});
    return static_cast<float>(std::min(half_width - std::abs(p.x), half_height - std::abs(p.y)));
  }

  // A place at least `margin` inside, or halfway to the centre where the field is too small.
  engine::Point random_place(engine::Random& random, std::int32_t margin) const;

  friend bool operator==(const Border&, const Border&) = default;
};

}  // namespace coil::arena
