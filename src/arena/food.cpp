#include "arena/food.hpp"

namespace coil::arena {

using engine::Chunk;

Food::Food(const engine::Box& bounds)
    : patches_(engine::ChunkRange::over(bounds)),
      places_(patches_.range()),
      hashes_(patches_.range()) {
  changes_.reserve(4096 + chunks().size());
}

void Food::add(engine::Point place, std::int32_t mass, std::uint8_t hue,
               std::uint32_t expiry_tick) {
  const Chunk chunk = chunks().clamp(Chunk::at(place));
  Orb orb{orb_step_at(place.x - chunk.corner().x), orb_step_at(place.y - chunk.corner().y), hue,
          mass};

  Patch& patch = patches_[chunk];
  if (places_[chunk].count == kMaxOrbsInChunk) {
    const auto lightest = std::ranges::min_element(patch.orbs, {}, &Orb::mass);
    orb.mass = std::min(orb.mass + lightest->mass, kMaxMass);
    remove(chunk, static_cast<int>(lightest - patch.orbs.begin()), OrbEvent::kExpired);
  }
  put(chunk, places_[chunk].count++, orb, expiry_tick);
  hashes_[chunk] += orb.hash(chunk);
  changes_.push_back({chunk, OrbEvent::kAdded, 0, orb});
}

void Food::remove(Chunk chunk, int slot, OrbEvent why) {
  Patch& patch = patches_[chunk];
  hashes_[chunk] -= patch.orbs[slot].hash(chunk);
  changes_.push_back({chunk, why, static_cast<std::uint8_t>(slot), patch.orbs[slot]});
  const std::uint32_t last = --places_[chunk].count;
  put(chunk, slot, patch.orbs[last], patch.expiry_ticks[last]);
}

void Food::put(Chunk chunk, std::uint32_t slot, const Orb& orb, std::uint32_t expiry_tick) {
  patches_[chunk].orbs[slot] = orb;
  patches_[chunk].expiry_ticks[slot] = expiry_tick;
  places_[chunk].put(slot, orb);
}

}  // namespace coil::arena
