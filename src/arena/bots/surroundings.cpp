#include "arena/bots/surroundings.hpp"

#include <utility>

#include "arena/bots/handling.hpp"
#include "arena/bots/obstacles.hpp"
#include "engine/vectorised.hpp"

namespace coil::arena {
namespace {

using engine::Vec;

constexpr std::int32_t kMinScanReach = 460 * engine::kSubunits;
constexpr float kFarAway = engine::kMaxCoordinate;

// Inverts size_of(). If the rules give all snakes one radius, it assumes the smallest snake.
float estimate_length(std::int32_t radius, const Rules& rules) {
  const float range = rules.radius_large - rules.radius_small;
  const float growth =
      range > 0 ? std::clamp((engine::to_units(radius) - rules.radius_small) / range, 0.F, 1.F) : 0;
  const float segments = engine::blend(static_cast<float>(rules.segments_small),
                                       static_cast<float>(rules.segments_large), growth);
  return segments * engine::blend(rules.spacing_small, rules.spacing_large, growth) *
         engine::kSubunits;
}

}  // namespace

Surroundings::Surroundings(const Observation& seen) {
  const Rules& rules = seen.rules();
  const engine::Point own_head = seen.head();
  const std::int32_t own_radius = seen.size().radius;
  const std::int32_t boost_distance =
      engine::to_subunits(rules.per_tick(rules.speed_boost)) * lookahead_ticks(seen);
  const auto on_segment = [&](const VisibleSegment& segment) {
    add_circle(segment.position - own_head, static_cast<float>(segment.radius + own_radius));
    if (segment.snake != seen.id()) other_snakes_circles_ = circle_count_;
  };
  const auto on_head = [&](const VisibleHead& head) {
    add_rival({.id = head.snake,
               .offset = head.position - own_head,
               .forward = engine::direction(head.heading),
               .speed = static_cast<float>(head.speed),
               .contact_distance = static_cast<float>(head.radius + own_radius),
               .length = estimate_length(head.radius, rules),
               .shielded = !head.solid});
  };
  // In a crowd that does not fit, the bot looks less far. Dropping the circles that come last would
  // make its decision depend on their order.
  std::int32_t reach = std::max(kMinScanReach, boost_distance + own_radius);
  do {
    circle_count_ = 0;
    other_snakes_circles_ = 0;
    rival_count_ = 0;
    visit_obstacles(seen, reach, on_segment, on_head);
    reach /= 2;
  } while (circle_count_ == kMaxCircles && reach > 0);
}

COIL_VECTORISED PerStep<float> Surroundings::clearance_along(const Path& path) const {
  PerStep<float> least;
  least.fill(kFarAway);
  for (int i = 0; i < circle_count_; ++i) {
#pragma GCC unroll 2
    for (int step = 0; step < kPathSteps; ++step) {
      // Near the circle this is about the distance to it, and it takes no square root.
      const Vec offset = Vec{x_[i], y_[i]} - path[step];
      const float gap = dot(offset, offset) * inverse_diameter_[i] - half_radius_[i];
      least[step] = std::min(least[step], gap);
    }
  }
  return least;
}

void Surroundings::add_circle(Vec centre, float radius) {
  if (circle_count_ == kMaxCircles) return;
  x_[circle_count_] = centre.x;
  y_[circle_count_] = centre.y;
  half_radius_[circle_count_] = radius / 2;
  inverse_diameter_[circle_count_] = 0.5F / radius;
  ++circle_count_;
}

void Surroundings::add_rival(const Rival& rival) {
  const auto rank = [](const Rival& r) { return std::pair(dot(r.offset, r.offset), r.id.index); };
  std::size_t slot = rival_count_;
  for (; slot > 0 && rank(rival) < rank(rivals_[slot - 1]); --slot) {
    rivals_[slot] = rivals_[slot - 1];
  }
  rivals_[slot] = rival;
  rival_count_ = std::min(rival_count_ + 1, kMaxRivals);
}

}  // namespace coil::arena
