// What one tick changed, hashed and encoded once, for every viewer to copy its part from.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "arena/world.hpp"
#include "protocol/server_messages.hpp"

namespace coil::replication {

class TickDelta {
 public:
  struct SnakeDelta {
    engine::Id id;  // null when no snake has this key
    engine::BitSpan change;
    std::uint32_t checksum = 0;
    arena::Steer steer;
    bool resend = false;
  };

  explicit TickDelta(const arena::World& world);

  // After each tick of the world. Each snake in `edited` is sent whole again.
  void compile(const arena::World& world, std::span<const engine::Id> edited);

  // Null for a snake that has died.
  const SnakeDelta* find(engine::Id id) const {
    return snakes_[id.index].id == id ? &snakes_[id.index] : nullptr;
  }
  engine::Encoded encoded(engine::BitSpan span) const { return {&bits_, span}; }
  // The Orbs and OrbGone messages of a chunk.
  engine::BitSpan orb_changes(engine::Chunk chunk) const { return orb_changes_[chunk]; }
  bool rules_changed() const { return rules_changed_; }

 private:
  void compile_snakes(const arena::World& world);
  void compile_orbs(const arena::Food& food);
  void write_newborn_orbs();

  engine::BitWriter bits_;
  std::vector<SnakeDelta> snakes_;  // by key

  engine::ChunkMap<engine::BitSpan> orb_changes_;
  std::vector<std::pair<engine::Chunk, std::uint32_t>> changes_by_chunk_;
  protocol::Orbs newborn_{.newborn = true};

  arena::Rules rules_;
  bool rules_changed_ = false;
};

}  // namespace coil::replication
