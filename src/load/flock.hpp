// The load's own snakes in one room, as one picture that all its players steer by. Blind players
// would die every few seconds, and a replica for each would not fit on one core.
#pragma once

#include <optional>

#include "arena/world.hpp"
#include "protocol/world_messages.hpp"

namespace coil::load {

class Flock {
 public:
  Flock(const arena::Rules& rules, std::size_t capacity) : world_(rules, capacity, 0) {}

  void hear(const arena::Rules& rules) { world_.rules = rules; }
  void hear(const protocol::BorderMove& move);

  engine::Id add(const protocol::SnakeEnters& enters);
  void step(engine::Id id, const protocol::SnakeChange& change);
  void remove(engine::Id id);

  // About once a tick.
  void index();

  // Across the field towards `waypoint`, which it renews on arrival, and clear of the others.
  arena::Steer roam(engine::Id id, std::optional<engine::Point>& waypoint, engine::Random& random,
                    bool boost) const;

  const arena::World& world() const { return world_; }

 private:
  arena::World world_;
};

}  // namespace coil::load
