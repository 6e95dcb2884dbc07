#include "arena/bots/scavenging.hpp"

#include <array>

namespace coil::arena {
namespace {

using engine::kSubunits;
using engine::Point;
using engine::Vec;

constexpr float kRescanSeconds = 0.4F;
constexpr int kPlotsAcrossChunk = 4;
constexpr int kPlotUnits = engine::kChunkUnits / kPlotsAcrossChunk;
constexpr float kAtCorpse = 140 * kSubunits;

struct Heap {
  std::int32_t mass = 0;
  Point place;  // of one of its orbs
};

// More than a plot comes to hold by chance.
float least_heap(const Rules& rules) {
  const float orbs = rules.food_density * kPlotUnits * kPlotUnits / 1e6F;
  return (orbs + 4) * static_cast<float>(rules.food_mass_max);
}

}  // namespace

void look_for_corpse(const World& world, const Self& self, Bot& bot) {
  if (world.tick < bot.rescan_tick) return;
  bot.rescan_tick = world.tick + world.rules.ticks(kRescanSeconds);
  bot.corpse.reset();

  const engine::Box sight = self.sight();
  const Vec forward = engine::direction(self.snake.heading);
  const float least = least_heap(world.rules);
  float best_appeal = 0;
  world.food.chunks().clamp(engine::ChunkRange::over(sight)).each([&](engine::Chunk chunk) {
    std::array<Heap, kPlotsAcrossChunk * kPlotsAcrossChunk> heaps;
    for (const Orb orb : world.food.orbs(chunk)) {
      if (!sight.contains(orb.place(chunk))) continue;
      Heap& heap = heaps[orb.y / kPlotUnits * kPlotsAcrossChunk + orb.x / kPlotUnits];
      heap = {std::min(heap.mass + orb.mass, kMaxMass), orb.place(chunk)};
    }
    for (const Heap& heap : heaps) {
      if (static_cast<float>(heap.mass) < least) continue;
      const Vec way = heap.place - self.head;
      const float effort = length(way) - 0.4F * dot(way, forward) + kAtCorpse;
      const float appeal = static_cast<float>(heap.mass) / effort;
      if (appeal <= best_appeal) continue;
      best_appeal = appeal;
      bot.corpse = heap.place;
    }
  });
}

std::optional<Steer> race_to(Point corpse, const World& world, const Self& self) {
  const Vec way = corpse - self.head;
  if (length(way) < kAtCorpse + self.turn_radius(self.size.speed, world.rules)) return {};
  const bool facing = dot(way, engine::direction(self.snake.heading)) > 0.7F * length(way);
  // Some stamina is kept for getting out again.
  const bool boost = facing && self.fresh(self.snake.boosting ? 0.25F : 0.4F, world.rules);
  return Steer::towards(engine::angle_of(way), boost);
}

}  // namespace coil::arena
