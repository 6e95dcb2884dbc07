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
  // One word, because each viewer reads one for each snake in view.
  struct SnakeDelta {
    std::uint64_t change : engine::kMaxPut = 0;  // an encoded SnakeChange
    std::uint64_t change_bits : 6 = 0;
    std::uint64_t died : 1 = 0;
    std::uint64_t resend : 1 = 0;  // viewers need the whole snake again
  };

  explicit TickDelta(const arena::World& world);

  // After each tick of the world. Each snake in `edited` is sent whole again.
  void compile(const arena::World& world, std::span<const engine::Id> edited,
               engine::Workers* workers);

  // By key, for the snakes that were alive when the tick began.
  std::span<const SnakeDelta> snakes() const { return snakes_; }
  // By key. They are up to date on a checksum tick.
  std::span<const std::uint32_t> checksums() const { return checksums_; }
  // The id that the key stands for.
  engine::Id id_of(protocol::SnakeKey key) const { return known_[key].id; }

  // The OrbEvents of the chunks from `first` to `last_column` in its row.
  engine::Encoded orb_events(engine::Chunk first, std::int32_t last_column) const {
    const std::uint32_t* start = &orb_event_starts_[chunks_.offset(first)];
    return {&orb_events_, {*start, start[last_column - first.column + 1] - *start}};
  }
  bool rules_changed() const { return rules_changed_; }

 private:
  struct Known {
    engine::Id id;
    arena::Steer steer;
  };

  void compile_snake(const arena::World& world, std::size_t row);
  void compile_orbs(const arena::Food& food);

  // These three are by key.
  std::vector<SnakeDelta> snakes_;
  std::vector<std::uint32_t> checksums_;
  std::vector<Known> known_;

  engine::ChunkRange chunks_;
  engine::BitWriter orb_events_;                 // of the chunks, row by row
  std::vector<std::uint32_t> orb_event_starts_;  // the first bit of each chunk, and then the end
  std::vector<std::pair<std::uint32_t, std::uint32_t>> changes_by_chunk_;
  protocol::OrbEvents message_;

  arena::Rules rules_;
  bool rules_changed_ = false;
};

}  // namespace coil::replication
