// One model of the load's own snakes in a room, which all its players steer by. Players who saw
// nothing would die every few seconds, and a replica for each would not fit on one core.
#pragma once

#include <optional>

#include "arena/world.hpp"
#include "protocol/world_messages.hpp"

namespace coil::load {

class RoomModel {
 public:
  RoomModel(const arena::Rules& rules, std::size_t capacity) : world_(rules, capacity, 0) {}

  void apply(const arena::Rules& rules) { world_.rules = rules; }
  void apply(const protocol::BorderMove& move);

  engine::Id add(const protocol::SnakeEnters& enters);
  void step(engine::Id id, const protocol::SnakeChange& change);
  void give_power(engine::Id id, arena::Power power) {
    arena::give_power(world_.snakes[id], power, world_.rules);
  }
  void remove(engine::Id id);

  // Call it about once a tick.
  void index();

  // Steers towards `waypoint` and away from other snakes. It picks a new waypoint on arrival.
  arena::Steer wander(engine::Id id, std::optional<engine::Point>& waypoint, engine::Random& random,
                      bool boost) const;

  const arena::World& world() const { return world_; }

 private:
  arena::World world_;
};

}  // namespace coil::load
