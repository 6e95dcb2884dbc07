#include "arena/border.hpp"

#include <numbers>

#include "engine/angle.hpp"

namespace coil::arena {

Border Border::fitting(std::size_t snakes, const Rules& rules) {
  const float area = 1e6F * std::max(static_cast<float>(snakes) * rules.world_area_per_snake,
                                     rules.world_area_min);
  const float area_at_unit_size =
      rules.world_shape == Shape::kCircle ? std::numbers::pi_v<float> : 4 * rules.world_aspect;
  return of_height(engine::to_subunits(std::sqrt(area / area_at_unit_size)), rules);
}

Border Border::of_height(std::int32_t half_height, const Rules& rules) {
  if (rules.world_shape == Shape::kCircle) return {Shape::kCircle, half_height, half_height};
  const std::int32_t width = engine::nearest(static_cast<float>(half_height) * rules.world_aspect);
  return {Shape::kRectangle, width, half_height};
}

float Border::area() const {
  const float quarter = engine::to_units(half_width) * engine::to_units(half_height);
  return quarter * (shape == Shape::kCircle ? std::numbers::pi_v<float> : 4) / 1e6F;
}

engine::Point Border::random_place(engine::Random& random, std::int32_t margin) const {
  margin = std::min(margin, half_height / 2);
  if (shape == Shape::kCircle) {
    const float distance = static_cast<float>(half_height - margin) * std::sqrt(random.share());
    return engine::Point{} +
           engine::direction(static_cast<engine::Angle>(random.next())) * distance;
  }
  const std::int32_t x = random.between(margin - half_width, half_width - margin);
  const std::int32_t y = random.between(margin - half_height, half_height - margin);
  return {x, y};
}

}  // namespace coil::arena
