#include "arena/bots/encircling.hpp"

namespace coil::arena {
namespace {

using engine::Angle;
using engine::kSubunits;
using engine::Vec;

constexpr float kRingGap = 90 * kSubunits;
// In ring radii: once round, and as much again as the prey drags the ring out of shape.
constexpr float kRingLength = 10;

float ring_radius(const World& world, const Self& self, const Rival& prey) {
  const std::int32_t boost_speed = engine::to_subunits(world.rules.speed_boost);
  return std::max(self.turn_radius(boost_speed, world.rules),
                  prey.touch + kRingGap + prey.length / 5);
}

// The segment at which the body, followed back from the head, has been once round `centre`.
std::optional<std::int32_t> lap_end(const Body& body, engine::Point centre, int spin) {
  Angle bearing = engine::angle_of(body.head() - centre);
  std::int32_t swept = 0;
  for (std::int32_t i = 2; i < body.count; i += 2) {
    const Angle earlier = engine::angle_of(body.points[i] - centre);
    swept += spin * engine::turn_between(earlier, bearing);
    if (swept >= 2 * engine::kHalfTurn) return i;
    bearing = earlier;
  }
  return {};
}

}  // namespace

bool can_encircle(const World& world, const Self& self, const Rival& prey) {
  const float radius = ring_radius(world, self, prey);
  const auto own_length = static_cast<float>(self.size.segments * self.size.spacing);
  return !world.rules.self_collision && own_length > kRingLength * radius &&
         own_length > 3 * prey.length && length(prey.at) < 2 * radius &&
         world.border.inset(self.head + prey.at) > 2 * radius;
}

std::int8_t spin_round(const Self& self, const Rival& prey) {
  return cross(engine::direction(self.snake.heading), prey.at) > 0 ? 1 : -1;
}

Steer circle(const World& world, const Self& self, const Rival& prey, int spin) {
  const float distance = std::max(length(prey.at), 1.F);
  const Vec inward = prey.at * (1 / distance);
  const Vec onward = Vec{inward.y, -inward.x} * static_cast<float>(spin);
  const float excess = std::clamp(2 * (distance / ring_radius(world, self, prey) - 1), -1.F, 1.F);
  // It gives way as the prey comes at it, and follows as the prey leaves.
  const float drift =
      dot(prey.forward, inward) * prey.speed / (world.rules.speed_boost * kSubunits);
  return Steer::towards(engine::angle_of(onward + inward * (0.2F + excess + drift)), true);
}

std::optional<Steer> squeeze(const World& world, const Self& self, const Rival& prey, int spin) {
  const Body& body = world.bodies[self.id];
  const std::optional<std::int32_t> end = lap_end(body, self.head + prey.at, spin);
  if (!end) return {};
  const auto radius = static_cast<float>(self.snake.radius);
  const std::int32_t lead = std::min(2 + 2 * self.snake.radius / self.size.spacing, *end - 1);
  const Vec track = body.points[*end - lead] - self.head;
  const Vec along = body.points[*end - lead - 1] - body.points[*end - lead];
  const Vec inside =
      Vec{-along.y, along.x} * (static_cast<float>(spin) / std::max(length(along), 1.F));
  const bool open = length(body.points[*end] - self.head) > 3 * radius;
  return Steer::towards(engine::angle_of(track + inside * (0.5F * radius)), open);
}

}  // namespace coil::arena
