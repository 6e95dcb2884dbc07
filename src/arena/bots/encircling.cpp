#include "arena/bots/encircling.hpp"

#include "arena/bots/handling.hpp"

namespace coil::arena {
namespace {

using engine::Angle;
using engine::kSubunits;
using engine::Vec;

constexpr float kRingGap = 90 * kSubunits;
// The body length that a ring takes, in ring radii: one lap, and spare for when the prey moves.
constexpr float kRingLength = 10;

float ring_radius(const Observation& seen, const Rival& prey) {
  const std::int32_t boost_speed = engine::to_subunits(seen.rules().speed_boost);
  return std::max(turn_radius(seen, boost_speed),
                  prey.contact_distance + kRingGap + prey.length / 5);
}

// The segment at which the body, followed back from the head, completes a lap around `centre`.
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

bool can_encircle(const Observation& seen, const Rival& prey) {
  const float radius = ring_radius(seen, prey);
  const auto own_length = static_cast<float>(seen.size().segments * seen.size().spacing);
  return !seen.rules().self_collision && own_length > kRingLength * radius &&
         own_length > 3 * prey.length && length(prey.offset) < 2 * radius &&
         seen.border().inset(seen.head() + prey.offset) > 2 * radius;
}

std::int8_t encircle_spin(const Observation& seen, const Rival& prey) {
  return cross(engine::direction(seen.snake().heading), prey.offset) > 0 ? 1 : -1;
}

Steer circle_prey(const Observation& seen, const Rival& prey, int spin) {
  const float distance = std::max(length(prey.offset), 1.F);
  const Vec inward = prey.offset * (1 / distance);
  const Vec tangent = Vec{inward.y, -inward.x} * static_cast<float>(spin);
  const float excess = std::clamp(2 * (distance / ring_radius(seen, prey) - 1), -1.F, 1.F);
  // The bot moves outward when the prey approaches, and inward when the prey moves away.
  const float drift =
      dot(prey.forward, inward) * prey.speed / (seen.rules().speed_boost * kSubunits);
  return Steer::towards(engine::angle_of(tangent + inward * (0.2F + excess + drift)), true);
}

std::optional<Steer> tighten_ring(const Observation& seen, const Rival& prey, int spin) {
  const Body& body = seen.body();
  const std::optional<std::int32_t> end = lap_end(body, seen.head() + prey.offset, spin);
  if (!end) return {};
  const auto radius = static_cast<float>(seen.snake().radius);
  const std::int32_t lead = std::min(2 + 2 * seen.snake().radius / seen.size().spacing, *end - 1);
  const Vec track = body.points[*end - lead] - seen.head();
  const Vec along = body.points[*end - lead - 1] - body.points[*end - lead];
  const Vec inside =
      Vec{-along.y, along.x} * (static_cast<float>(spin) / std::max(length(along), 1.F));
  const bool ring_open = length(body.points[*end] - seen.head()) > 3 * radius;
  return Steer::towards(engine::angle_of(track + inside * (0.5F * radius)), ring_open);
}

}  // namespace coil::arena
