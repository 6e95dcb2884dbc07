// All the orbs of an arena, by chunk, with a log of this tick's changes for those who watch.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "arena/orb.hpp"
#include "engine/chunks.hpp"
#include "engine/prefetch.hpp"

namespace coil::arena {

class Food {
 public:
  explicit Food(const engine::Box& bounds);

  // The place is rounded down to whole units. In a full chunk the mass joins another orb's.
  void add(engine::Point place, std::int32_t mass, std::uint8_t hue, std::uint32_t expiry_tick);
  void remove(engine::Chunk chunk, int slot, OrbEvent why);

  const engine::ChunkRange& chunks() const { return patches_.range(); }
  std::span<const Orb> orbs(engine::Chunk chunk) const {
    const Patch& patch = patches_[chunk];
    return {patch.orbs.data(), patch.count};
  }
  std::uint32_t expiry_tick(engine::Chunk chunk, int slot) const {
    return patches_[chunk].expiry_ticks[slot];
  }
  // The sum of the hashes of a chunk's orbs.
  std::uint32_t hash(engine::Chunk chunk) const { return hashes_[chunk]; }

  // Calls visit(chunk, slot, orb) for every orb of the chunks that `box` touches.
  template <class Visit>
  void visit(const engine::Box& box, Visit&& visit) const {
    chunks().clamp(engine::ChunkRange::over(box)).each([&](engine::Chunk chunk) {
      int slot = 0;
      for (const Orb& orb : orbs(chunk)) {
        visit(chunk, slot++, orb);
      }
    });
  }

  // Starts loading what a visit will soon read.
  void prefetch(const engine::Box& box) const {
    chunks().clamp(engine::ChunkRange::over(box)).each([&](engine::Chunk chunk) {
      engine::prefetch(std::as_bytes(std::span(&patches_[chunk], 1)).first(256));
    });
  }

  std::span<const OrbChange> changes() const { return changes_; }
  void forget_changes() { changes_.clear(); }

 private:
  struct alignas(64) Patch {
    std::uint32_t count = 0;
    std::array<Orb, kMaxOrbsInChunk> orbs;
    std::array<std::uint32_t, kMaxOrbsInChunk> expiry_ticks;
  };

  engine::ChunkMap<Patch> patches_;
  engine::ChunkMap<std::uint32_t> hashes_;  // apart, because every viewer sums dozens a tick
  std::vector<OrbChange> changes_;
};

}  // namespace coil::arena
