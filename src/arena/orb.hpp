// One piece of food, and the ways in which a chunk's list of them changes.
#pragma once

#include <cstdint>

#include "arena/snake.hpp"
#include "engine/chunks.hpp"
#include "engine/hash.hpp"

namespace coil::arena {

// The colours below this go once round the rainbow. Those from it on are neutrals, white first.
inline constexpr int kRingHues = 240;

// For food that grows by itself. A colour is cosmetic, so it takes no random number.
inline std::uint8_t hue_at(engine::Point place) {
  return static_cast<std::uint8_t>(engine::hash_of(place.x, place.y) % kRingHues);
}

inline constexpr int kOrbSlotBits = 7;
inline constexpr int kMaxOrbsInChunk = 1 << kOrbSlotBits;

// An orb never moves, so it needs no id: it is known by its chunk and its slot there.
struct Orb {
  std::uint32_t x : engine::kChunkUnitBits = 0;  // whole units from the chunk's corner
  std::uint32_t y : engine::kChunkUnitBits = 0;
  std::uint32_t hue : 8 = 0;
  std::int32_t mass = 0;

  engine::Point place(engine::Chunk chunk) const {
    const engine::Point corner = chunk.corner();
    return {corner.x + static_cast<std::int32_t>(x) * engine::kSubunits,
            corner.y + static_cast<std::int32_t>(y) * engine::kSubunits};
  }
  std::uint32_t hash(engine::Chunk chunk) const {
    return engine::hash_of(chunk.column, chunk.row, x, y, hue, mass);
  }

  friend bool operator==(const Orb&, const Orb&) = default;
};

// A new orb takes the slot after the last. When one goes, the last moves into its slot.
enum class OrbEvent : std::uint8_t { kAdded, kEaten, kExpired };

struct OrbChange {
  engine::Chunk chunk;
  OrbEvent event = OrbEvent::kAdded;
  std::uint8_t slot = 0;  // of an orb that goes
  Orb orb;
};

// How far from the centre of its head a snake draws orbs in, in subunits.
inline std::int32_t mouth_reach(const Snake& snake, const Rules& rules) {
  return snake.radius + engine::to_subunits(rules.food_reach);
}

}  // namespace coil::arena
