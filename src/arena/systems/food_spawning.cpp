#include "arena/systems/food_spawning.hpp"

#include <utility>

namespace coil::arena {
namespace {

using engine::Chunk;
using engine::kChunkSize;
using engine::Point;

// No orb grows where only a snake that touches the border could get it.
constexpr float kBorderMargin = 40 * engine::kSubunits;

float share_inside(const Border& border, Chunk chunk) {
  const Point corner = chunk.corner();
  const float inset = border.inset({corner.x + kChunkSize / 2, corner.y + kChunkSize / 2});
  if (inset > kChunkSize) return 1;
  if (inset < -kChunkSize) return 0;
  constexpr int kSamples = 4;
  constexpr std::int32_t kStep = kChunkSize / kSamples;
  int inside = 0;
  for (std::int32_t y = kStep / 2; y < kChunkSize; y += kStep) {
    for (std::int32_t x = kStep / 2; x < kChunkSize; x += kStep) {
      if (border.inset({corner.x + x, corner.y + y}) > kBorderMargin) ++inside;
    }
  }
  return static_cast<float>(inside) / (kSamples * kSamples);
}

int remove_expired(World& world, Chunk chunk, bool near_border) {
  int removed = 0;
  for (int slot = static_cast<int>(world.food.orbs(chunk).size()) - 1; slot >= 0; --slot) {
    if (world.food.expiry_tick(chunk, slot) <= world.tick ||
        (near_border && world.border.inset(world.food.orbs(chunk)[slot].place(chunk)) < 0)) {
      world.food.remove(chunk, slot, OrbEvent::kExpired);
      ++removed;
    }
  }
  return removed;
}

void grow_orb(World& world, Chunk chunk) {
  engine::Random& random = world.random;
  const std::int32_t x = random.below(kChunkSize);
  const std::int32_t y = random.below(kChunkSize);
  const Point place{chunk.corner().x + x, chunk.corner().y + y};
  if (world.border.inset(place) <= kBorderMargin) return;

  const float richness = random.share();
  const auto mass = 1 + static_cast<std::int32_t>(richness * richness *
                                                  static_cast<float>(world.rules.food_mass_max));
  const std::int32_t lifetime = world.rules.ticks(world.rules.food_lifetime_seconds);
  world.food.add(place, mass, hue_at(place),
                 world.tick + random.between(lifetime / 2, lifetime * 3 / 2));
}

void update_chunk(World& world, Chunk chunk) {
  const float inside = share_inside(world.border, chunk);
  const auto expired = static_cast<float>(remove_expired(world, chunk, inside < 1));
  const bool stocked = std::exchange(world.stocked[chunk], inside > 0 ? 1 : 0) != 0;

  const float wanted =
      world.rules.food_density * inside * (engine::kChunkUnits * engine::kChunkUnits / 1e6F);
  const float missing = wanted - static_cast<float>(world.food.orbs(chunk).size());
  if (missing <= 0) return;
  // What expired is replaced at once, and what was eaten slowly, so that moving on pays.
  const float at_once = stocked ? std::min(expired, missing) : missing;
  const float growing = at_once + (missing - at_once) / world.rules.food_renewal_seconds;
  for (int tries = world.random.round(growing / inside); tries > 0; --tries) {
    grow_orb(world, chunk);
  }
}

}  // namespace

void spawn_food(World& world) {
  if (world.rules.paused) return;
  const engine::ChunkRange& chunks = world.food.chunks();
  const int turns = world.rules.tick_rate;
  const auto chunk_at = [&](int i) {
    return Chunk{chunks.low.column + i % chunks.columns(), chunks.low.row + i / chunks.columns()};
  };
  for (int i = static_cast<int>(world.tick % turns); std::cmp_less(i, chunks.size()); i += turns) {
    if (const int soon = i + 3 * turns; std::cmp_less(soon, chunks.size())) {
      world.food.prefetch_expiry(chunk_at(soon));
      world.food.prefetch_orbs(chunk_at(soon));
    }
    update_chunk(world, chunk_at(i));
  }
}

}  // namespace coil::arena
