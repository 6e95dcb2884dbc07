// All the orbs of an arena, by chunk, with a log of this tick's changes for those who watch.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "arena/orb_places.hpp"
#include "engine/chunks.hpp"
#include "engine/prefetch.hpp"

namespace coil::arena {

class Food {
 public:
  explicit Food(const engine::Box& bounds);

  // The place is rounded down to the lattice. In a full chunk the mass joins another orb's.
  void add(engine::Point place, std::int32_t mass, std::uint8_t hue, std::uint32_t expiry_tick);
  void remove(engine::Chunk chunk, int slot, OrbEvent why);

  const engine::ChunkRange& chunks() const { return patches_.range(); }
  std::span<const Orb> orbs(engine::Chunk chunk) const {
    return {patches_[chunk].orbs.data(), places_[chunk].count};
  }
  std::uint32_t expiry_tick(engine::Chunk chunk, int slot) const {
    return patches_[chunk].expiry_ticks[slot];
  }
  // The sum of the hashes of a chunk's orbs.
  std::uint32_t hash(engine::Chunk chunk) const { return hashes_[chunk]; }

  // Calls visit(chunk, slot, place) for each orb in a small box, and perhaps some just outside it.
  template <class Visit>
  void visit_places(const engine::Box& box, Visit&& visit) const {
    chunks().clamp(engine::ChunkRange::over(box)).each([&](engine::Chunk chunk) {
      places_[chunk].visit(chunk, box,
                           [&](int slot, engine::Point place) { visit(chunk, slot, place); });
    });
  }

  // Starts loading what visit_places() will soon read around a point.
  void prefetch(engine::Point place) const {
    const OrbPlaces& places = places_[chunks().clamp(engine::Chunk::at(place))];
    engine::prefetch(std::as_bytes(std::span(&places, 1)).first(128));
  }

  // These start loading what orbs() and expiry_tick() read, for a chunk that is not unusually full.
  void prefetch_orbs(engine::Chunk chunk) const {
    engine::prefetch<1>(std::span(&places_[chunk], 1));
    engine::prefetch<3>(std::span(patches_[chunk].orbs));
  }
  void prefetch_expiry(engine::Chunk chunk) const {
    engine::prefetch<2>(std::span(patches_[chunk].expiry_ticks));
  }

  std::span<const OrbChange> changes() const { return changes_; }
  void forget_changes() { changes_.clear(); }

 private:
  struct Patch {
    std::array<Orb, kMaxOrbsInChunk> orbs;
    std::array<std::uint32_t, kMaxOrbsInChunk> expiry_ticks;
  };

  void put(engine::Chunk chunk, std::uint32_t slot, const Orb& orb, std::uint32_t expiry_tick);

  engine::ChunkMap<Patch> patches_;
  // These two are apart, because they are read far more often, and so stay in the cache.
  engine::ChunkMap<OrbPlaces> places_;
  engine::ChunkMap<std::uint32_t> hashes_;
  std::vector<OrbChange> changes_;
};

}  // namespace coil::arena
