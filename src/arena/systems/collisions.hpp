// Decides who dies on this tick. Nobody is removed until all are judged, so order cannot matter.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

// From the edge of a head to the skin of the link that starts at `segment`; negative on overlap.
inline float gap_to_link(engine::Point head, std::int32_t head_radius, const Snake& snake,
                         const Body& body, std::int32_t segment) {
  const engine::Vec start = body.points[segment] - head;
  const engine::Vec along = body.points[segment + 1] - body.points[segment];
  const float share = std::clamp(-dot(start, along) / std::max(dot(along, along), 1.0F), 0.F, 1.F);
  const float girth =
      engine::blend(taper(segment, body.count), taper(segment + 1, body.count), share);
  return length(start + along * share) - static_cast<float>(snake.radius) * girth -
         static_cast<float>(head_radius);
}

// The first link of `snake` that kills `mover`; past the end of the body, if none does. The neck
// always overlaps its own head, so it never does.
inline std::int32_t first_deadly_link(const Snake& snake, const Snake& mover, const Rules& rules) {
  const bool own = &snake == &mover;
  if (!snake.solid() || (own ? !rules.self_collision : snake.shares_team_with(mover))) {
    return kMaxSegments;
  }
  return own ? 2 + 3 * snake.radius / size_of(snake.mass, rules).spacing : 0;
}

void find_collisions(World& world);

}  // namespace coil::arena
