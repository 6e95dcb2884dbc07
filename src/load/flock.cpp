#include "load/flock.hpp"

#include "arena/bots/dodging.hpp"
#include "arena/observe.hpp"
#include "arena/systems/indexing.hpp"

namespace coil::load {
namespace {

constexpr float kLeadSeconds = 0.07F;
constexpr std::int32_t kRebound = engine::kQuarterTurn / 2;
constexpr float kLeg = 2000 * engine::kSubunits;
constexpr float kArrived = 300 * engine::kSubunits;

}  // namespace

void Flock::hear(const protocol::BorderMove& move) {
  world_.border = arena::Border::of_height(move.half_height, world_.rules);
}

engine::Id Flock::add(const protocol::SnakeEnters& enters) {
  const engine::Id id = world_.entities.create();
  world_.snakes.add(id, enters.snake);
  world_.bodies.add(id, enters.body);
  return id;
}

void Flock::step(engine::Id id, const protocol::SnakeChange& change) {
  protocol::follow(change, world_.snakes[id], world_.bodies[id], world_.rules);
}

void Flock::remove(engine::Id id) {
  world_.snakes.remove(id);
  world_.bodies.remove(id);
  world_.entities.destroy(id);
}

void Flock::index() {
  index_bodies(world_);
}

arena::Steer Flock::roam(engine::Id id, std::optional<engine::Point>& waypoint,
                         engine::Random& random, bool boost) const {
  // From where the snake will be when the answer takes effect, as a predicting screen shows it.
  arena::Snake snake = world_.snakes[id];
  arena::Body body = world_.bodies[id];
  for (int tick = 0; tick < world_.rules.ticks(kLeadSeconds); ++tick) {
    arena::step(snake, body, world_.rules);
  }
  if (!waypoint || length(*waypoint - body.head()) < kArrived ||
      world_.border.inset(*waypoint) < 0) {
    // Any way is as likely, so that the players stay spread over the field.
    waypoint = body.head() + engine::direction(static_cast<engine::Angle>(random.next())) * kLeg;
  }
  const auto desired = arena::Steer::towards(engine::angle_of(*waypoint - body.head()), boost);
  const arena::Steer safe = dodge(observe(world_, id, snake, body), desired);
  if (safe != desired) {
    // It turns away from what is in the way. Pressing on along a body leads to its head.
    const std::int32_t away =
        engine::turn_between(desired.angle(), safe.angle()) > 0 ? kRebound : -kRebound;
    waypoint =
        body.head() + engine::direction(static_cast<engine::Angle>(safe.angle() + away)) * kLeg;
  }
  return safe;
}

}  // namespace coil::load
