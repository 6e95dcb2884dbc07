#include "replication/danger.hpp"

namespace coil::replication {
namespace {

// These are gaps from the edge of the own head, in seconds of a boost. A body only follows its
// head, and the border hardly moves, so a client predicts both well. Another head can turn at any
// moment.
constexpr float kHeadSeconds = 0.55F;
constexpr float kBodySeconds = 0.1F;
constexpr float kBorderSeconds = 0.3F;

bool is_within(engine::Point a, engine::Point b, std::int32_t distance) {
  return dot(a - b, a - b) < static_cast<float>(distance) * static_cast<float>(distance);
}

}  // namespace

bool is_in_danger(const arena::World& world, engine::Id snake) {
  const engine::Point head = world.bodies[snake].head();
  const auto reach = [&](float seconds) {
    return world.snakes[snake].radius + engine::to_subunits(seconds * world.rules.speed_boost);
  };
  if (world.border.inset(head) < static_cast<float>(reach(kBorderSeconds))) return true;

  const std::int32_t head_reach = reach(kHeadSeconds);
  // A boost would cross that gap before the next check.
  const std::int32_t body_reach =
      reach(kBodySeconds + (world.snakes[snake].boosting ? kDangerSeconds : 0));
  bool near = false;
  world.pieces.visit(engine::Box::around(head, head_reach), [&](const arena::Piece& piece) {
    if (near || piece.snake == snake || !world.snakes.has(piece.snake)) return;
    const std::int32_t radius = world.snakes[piece.snake].radius;
    const arena::Body& body = world.bodies[piece.snake];
    near = piece.first == 0 && is_within(body.head(), head, head_reach + radius);
    if (!piece.box.touches(engine::Box::around(head, body_reach))) return;
    for (std::int32_t i = piece.first; i <= piece.last; ++i) {
      near |= is_within(body.points[i], head, body_reach + radius);
    }
  });
  return near;
}

}  // namespace coil::replication
