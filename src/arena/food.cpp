#include "arena/food.hpp"

namespace coil::arena {

using engine::Chunk;

Food::Food(const engine::Box& bounds)
    : patches_(engine::ChunkRange::over(bounds)), hashes_(patches_.range()) {
  changes_.reserve(4096 + chunks().size());
}

void Food::add(engine::Point place, std::int32_t mass, std::uint8_t hue,
               std::uint32_t expiry_tick) {
  const Chunk chunk = chunks().clamp(Chunk::at(place));
  const auto within = [](std::int32_t offset) {
    return static_cast<std::uint32_t>(
        std::clamp(offset / engine::kSubunits, 0, engine::kChunkUnits - 1));
  };
  Orb orb{within(place.x - chunk.corner().x), within(place.y - chunk.corner().y), hue, mass};

  Patch& patch = patches_[chunk];
  if (patch.count == kMaxOrbsInChunk) {
    const auto lightest = std::ranges::min_element(patch.orbs, {}, &Orb::mass);
    orb.mass = std::min(orb.mass + lightest->mass, kMaxMass);
    remove(chunk, static_cast<int>(lightest - patch.orbs.begin()), OrbEvent::kExpired);
  }
  patch.orbs[patch.count] = orb;
  patch.expiry_ticks[patch.count] = expiry_tick;
  ++patch.count;
  hashes_[chunk] += orb.hash(chunk);
  changes_.push_back({chunk, OrbEvent::kAdded, 0, orb});
}

void Food::remove(Chunk chunk, int slot, OrbEvent why) {
  Patch& patch = patches_[chunk];
  hashes_[chunk] -= patch.orbs[slot].hash(chunk);
  changes_.push_back({chunk, why, static_cast<std::uint8_t>(slot), patch.orbs[slot]});
  --patch.count;
  patch.orbs[slot] = patch.orbs[patch.count];
  patch.expiry_ticks[slot] = patch.expiry_ticks[patch.count];
}

}  // namespace coil::arena
