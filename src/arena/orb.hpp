// One piece of food, and the ways in which a chunk's list of them changes.
#pragma once

#include <cstdint>

#include "arena/snake.hpp"
#include "engine/chunks.hpp"
#include "engine/hash.hpp"

namespace coil::arena {

// The colours below this go once round the rainbow. Those from it on are neutrals, white first.
inline constexpr int kRingHues = 240;

inline constexpr int kOrbSlotBits = 7;
inline constexpr int kMaxOrbsInChunk = 1 << kOrbSlotBits;

// Orbs lie on a lattice, whose steps are too small to see.
inline constexpr int kOrbStepBits = 7;
inline constexpr std::int32_t kOrbStep = engine::kChunkSize >> kOrbStepBits;

// The last step that is not past an offset from a chunk's corner, or else the nearest in the chunk.
inline std::uint8_t orb_step_at(std::int32_t offset) {
  return static_cast<std::uint8_t>(std::clamp(offset, 0, engine::kChunkSize - 1) / kOrbStep);
}

// For food that grows by itself. A colour is cosmetic, so it takes no random number, and one that
// follows from the place in a chunk need not be sent.
inline std::uint8_t hue_at_step(std::uint32_t x, std::uint32_t y) {
  return static_cast<std::uint8_t>(engine::hash_of(x, y) % kRingHues);
}

inline std::uint8_t hue_at(engine::Point place) {
  const engine::Point corner = engine::Chunk::at(place).corner();
  return hue_at_step(orb_step_at(place.x - corner.x), orb_step_at(place.y - corner.y));
}

// An orb never moves, so it needs no id: it is known by its chunk and its slot there.
struct Orb {
  std::uint8_t x = 0;  // steps from the chunk's corner
  std::uint8_t y = 0;
  std::uint8_t hue = 0;
  std::int32_t mass = 0;

  engine::Point place(engine::Chunk chunk) const {
    const engine::Point corner = chunk.corner();
    return {corner.x + x * kOrbStep, corner.y + y * kOrbStep};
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
  return snake.radius +
         engine::to_subunits(rules.food_reach + (snake.has(Power::kMagnet) ? kMagnetReach : 0));
}

}  // namespace coil::arena
