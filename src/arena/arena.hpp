// The game: snakes join, steer and leave, and the systems run on them in a fixed order.
#pragma once

#include <cstdint>
#include <utility>

#include "arena/spawn.hpp"
#include "arena/world.hpp"
#include "engine/probe.hpp"

namespace coil::arena {

class Arena {
 public:
  Arena(const Rules& rules, std::size_t capacity, std::uint64_t seed)
      : world_(rules, capacity, seed) {}
  explicit Arena(World world) : world_(std::move(world)) {}

  engine::Id join(SpawnRequest request);

  // These three ignore a snake that is already dead.
  // Kills a snake on the next tick.
  void remove(engine::Id id, Cause cause = Cause::kLeft);
  // Kills a snake whose client reported a crash. `other_index` gets the kill if it is nearby.
  void report_crash(engine::Id id, std::uint32_t other_index);
  void steer(engine::Id id, Steer steer);

  // `workers` change no result.
  void tick(engine::Probe* probe = nullptr, engine::Workers* workers = nullptr);

  const World& world() const { return world_; }
  World& world() { return world_; }

 private:
  World world_;
};

}  // namespace coil::arena
