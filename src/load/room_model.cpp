#include "load/room_model.hpp"

#include "arena/bots/dodging.hpp"
#include "arena/observe.hpp"
#include "arena/systems/indexing.hpp"

namespace coil::load {
namespace {

constexpr float kLeadSeconds = 0.07F;
constexpr std::int32_t kTurnAway = engine::kQuarterTurn / 2;
constexpr float kWaypointDistance = 2000 * engine::kSubunits;
constexpr float kArrived = 300 * engine::kSubunits;

}  // namespace

void RoomModel::apply(const protocol::BorderMove& move) {
  world_.border = arena::Border::of_height(move.half_height, world_.rules);
}

engine::Id RoomModel::add(const protocol::SnakeEnters& enters) {
  const engine::Id id = world_.entities.create();
  world_.snakes.add(id, enters.snake);
  world_.bodies.add(id, enters.body);
  return id;
}

void RoomModel::step(engine::Id id, const protocol::SnakeChange& change) {
  protocol::follow(change, world_.snakes[id], world_.bodies[id], world_.rules);
}

void RoomModel::remove(engine::Id id) {
  world_.snakes.remove(id);
  world_.bodies.remove(id);
  world_.entities.destroy(id);
}

void RoomModel::index() {
  index_bodies(world_);
}

arena::Steer RoomModel::wander(engine::Id id, std::optional<engine::Point>& waypoint,
                               engine::Random& random, bool boost) const {
  // It steers from where the snake will be when the input takes effect, as a page's prediction
  // does.
  arena::Snake snake = world_.snakes[id];
  arena::Body body = world_.bodies[id];
  for (int tick = 0; tick < world_.rules.ticks(kLeadSeconds); ++tick) {
    arena::step(snake, body, world_.rules);
  }
  if (!waypoint || length(*waypoint - body.head()) < kArrived ||
      world_.border.inset(*waypoint) < 0) {
    // Every direction is equally likely, so that the players stay spread over the field.
    waypoint = body.head() +
               engine::direction(static_cast<engine::Angle>(random.next())) * kWaypointDistance;
  }
  const auto desired = arena::Steer::towards(engine::angle_of(*waypoint - body.head()), boost);
  const arena::Steer safe = dodge(observe(world_, id, snake, body), desired);
  if (safe != desired) {
    // It turns away from the obstacle, because following a body would lead to that snake's head.
    const std::int32_t away =
        engine::turn_between(desired.angle(), safe.angle()) > 0 ? kTurnAway : -kTurnAway;
    waypoint = body.head() + engine::direction(static_cast<engine::Angle>(safe.angle() + away)) *
                                 kWaypointDistance;
  }
  return safe;
}

}  // namespace coil::load
