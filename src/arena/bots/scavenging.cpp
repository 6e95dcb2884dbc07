#include "arena/bots/scavenging.hpp"

#include <array>

#include "arena/bots/handling.hpp"

namespace coil::arena {
namespace {

using engine::kSubunits;
using engine::Point;
using engine::Vec;

constexpr float kRescanSeconds = 0.4F;
constexpr float kAtCorpse = 140 * kSubunits;

// The scan adds up the orbs' mass in a grid of square cells, which is aligned with the world.
constexpr int kCellBits = 13;
constexpr std::int32_t kCellSize = 1 << kCellBits;
constexpr std::int32_t kCellUnits = kCellSize / kSubunits;
// The largest view that the rules allow.
constexpr std::int32_t kCorpseScanReach = 3000 * kSubunits;
constexpr int kMaxCellsAcross = 2 * kCorpseScanReach / kCellSize + 2;

// More mass than ordinary food is likely to put in one cell.
std::int32_t min_corpse_mass(const Rules& rules) {
  const float orbs = rules.food_density * kCellUnits * kCellUnits / 1e6F;
  return static_cast<std::int32_t>(std::ceil((orbs + 4) * static_cast<float>(rules.food_mass_max)));
}

}  // namespace

void look_for_corpse(const Observation& seen, Bot& bot) {
  if (seen.tick() < bot.rescan_tick) return;
  bot.rescan_tick = seen.tick() + seen.rules().ticks(kRescanSeconds);
  bot.corpse.reset();

  const engine::Box view = seen.view(kCorpseScanReach);
  const Point origin{view.low.x & -kCellSize, view.low.y & -kCellSize};
  const int columns = ((view.high.x - origin.x) >> kCellBits) + 1;
  const auto cell_at = [&](Point p) {
    return ((p.y - origin.y) >> kCellBits) * columns + ((p.x - origin.x) >> kCellBits);
  };
  const int cells = cell_at(view.high) + 1;
  // A cell lies within one chunk, so its sum cannot overflow.
  static_assert(std::int64_t{kMaxOrbsInChunk} * kMaxMass <= INT32_MAX);
  std::array<std::int32_t, kMaxCellsAcross * kMaxCellsAcross> masses;
  std::fill_n(masses.begin(), cells, 0);
  std::int32_t heaviest = 0;
  seen.visit_orbs(kCorpseScanReach, [&](const VisibleOrb& orb) {
    std::int32_t& mass = masses[cell_at(orb.position)];
    mass += orb.mass;
    heaviest = std::max(heaviest, mass);
  });
  const std::int32_t min_mass = min_corpse_mass(seen.rules());
  if (heaviest < min_mass) return;

  const Vec forward = engine::direction(seen.snake().heading);
  float best_score = 0;
  for (int cell = 0; cell < cells; ++cell) {
    if (masses[cell] < min_mass) continue;
    const Point centre{origin.x + cell % columns * kCellSize + kCellSize / 2,
                       origin.y + cell / columns * kCellSize + kCellSize / 2};
    const Vec offset = centre - seen.head();
    const float cost = length(offset) - 0.4F * dot(offset, forward) + kAtCorpse;
    const float score = static_cast<float>(masses[cell]) / cost;
    if (score <= best_score) continue;
    best_score = score;
    bot.corpse = centre;
  }
}

std::optional<Steer> race_to(const Observation& seen, Point corpse) {
  const Vec offset = corpse - seen.head();
  if (length(offset) < kAtCorpse + turn_radius(seen, seen.size().speed)) return {};
  const bool facing = dot(offset, engine::direction(seen.snake().heading)) > 0.7F * length(offset);
  // The bot keeps some stamina for an escape.
  const bool boost = facing && has_stamina(seen, seen.snake().boosting ? 0.25F : 0.4F);
  return Steer::towards(engine::angle_of(offset), boost);
}

}  // namespace coil::arena
