// The game: snakes join, steer and leave, and the systems run on them in a fixed order.
#pragma once

#include <cstdint>

#include "arena/spawn.hpp"
#include "arena/world.hpp"
#include "engine/probe.hpp"

namespace coil::arena {

class Arena {
 public:
  Arena(const Rules& rules, std::size_t capacity, std::uint64_t seed)
      : world_(rules, capacity, seed) {}

  engine::Id join(SpawnRequest request);
  // The snake dies on the next tick. These calls ignore a snake that is already dead.
  void remove(engine::Id id, Cause cause = Cause::kLeft);
  // Likewise, on its own word that it has run into the snake with this index. That snake gets the
  // kill if it is anywhere near.
  void take_crash(engine::Id id, std::uint32_t other_index);
  void steer(engine::Id id, Steer steer);

  void tick(engine::Probe* probe = nullptr);

  // Of everything that players can see.
  std::uint32_t hash() const;

  const World& world() const { return world_; }
  World& world() { return world_; }

 private:
  World world_;
};

}  // namespace coil::arena
