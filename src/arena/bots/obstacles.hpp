// The body segments that a bot has to steer around.
#pragma once

#include "arena/observation.hpp"

namespace coil::arena {

// Neighbouring segments overlap, so every second one is enough to outline a body.
inline constexpr int kObstacleStride = 2;

// Reports the other snakes within `reach`, as Observation::visit_snakes does. If the rules make the
// own body deadly, it also reports the own segments behind the neck.
template <class OnSegment, class OnHead>
void visit_obstacles(const Observation& seen, std::int32_t reach, OnSegment&& on_segment,
                     OnHead&& on_head) {
  seen.visit_snakes<kObstacleStride>(reach, on_segment, on_head);
  if (!seen.rules().self_collision) return;

  constexpr int kNeckSegments = 8;
  const Body& body = seen.body();
  const std::int32_t radius = seen.snake().radius;
  const engine::Box centres = seen.view(reach + radius);
  for (std::int32_t i = kNeckSegments; i <= body.count; i += kObstacleStride) {
    const std::int32_t segment = std::min(i, body.count - 1);  // so that the tail is included
    if (segment < kNeckSegments || !centres.contains(body.points[segment])) continue;
    on_segment(VisibleSegment{seen.id(), body.points[segment], radius});
  }
}

}  // namespace coil::arena
