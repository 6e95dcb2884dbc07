#include "engine/physics.hpp"

namespace coil::engine {
namespace {

std::int32_t sum_within_bounds(std::int32_t a, std::int32_t b) {
  return std::clamp(a + b, -kMaxCoordinate, kMaxCoordinate);
}

}  // namespace

Physics Physics::of(const Rates& rates, int tick_rate) {
  const float seconds = 1 / static_cast<float>(tick_rate);
  const float fine = kSubunits * kFineness * seconds;
  return {moved_within_bounds({}, rates.velocity * fine),
          moved_within_bounds({}, rates.acceleration * (fine * seconds)),
          std::clamp(nearest(rates.spin * kAnglesPerRadian * seconds), -kHalfTurn, kHalfTurn)};
}

void advance(Transform& transform, Physics& physics) {
  Point& velocity = physics.velocity;
  velocity = {sum_within_bounds(velocity.x, physics.acceleration.x),
              sum_within_bounds(velocity.y, physics.acceleration.y)};
  const auto move = [](std::int32_t& place, std::int32_t& remainder, std::int32_t speed) {
    const std::int32_t way = remainder + speed;
    remainder = way & (Physics::kFineness - 1);
    place = sum_within_bounds(place, (way - remainder) / Physics::kFineness);
  };
  move(transform.position.x, physics.remainder.x, velocity.x);
  move(transform.position.y, physics.remainder.y, velocity.y);
  transform.orientation = static_cast<Angle>(transform.orientation + physics.spin);
}

Transform foresee(const Transform& transform, const Physics& physics, float ticks) {
  const Vec way = (physics.velocity - Point{}) * ticks +
                  (physics.acceleration - Point{}) * (ticks * (ticks + 1) / 2);
  const auto turn = static_cast<std::int64_t>(static_cast<float>(physics.spin) * ticks);
  return {moved_within_bounds(transform.position, way * (1.0F / Physics::kFineness)),
          static_cast<Angle>(transform.orientation + turn), transform.scale};
}

}  // namespace coil::engine
