#include "arena/bots/scavenging.hpp"

#include <utility>

#include "arena/bots/handling.hpp"

namespace coil::arena {
namespace {

using engine::kSubunits;
using engine::Point;
using engine::Vec;

constexpr float kRescanSeconds = 0.4F;
constexpr float kAtCorpse = 140 * kSubunits;

// More mass than ordinary food is likely to put in one cell.
std::int32_t min_corpse_mass(const Rules& rules) {
  constexpr std::int32_t kCellUnits = Observation::kOrbCellSize / kSubunits;
  const float orbs = rules.food_density * kCellUnits * kCellUnits / 1e6F;
  return static_cast<std::int32_t>(std::ceil((orbs + 4) * static_cast<float>(rules.food_mass_max)));
}

}  // namespace

void look_for_corpse(const Observation& seen, Bot& bot) {
  if (seen.tick() < bot.rescan_tick) return;
  bot.rescan_tick = seen.tick() + seen.rules().ticks(kRescanSeconds);
  bot.corpse.reset();

  const Vec forward = engine::direction(seen.snake().heading);
  float best_score = 0;
  seen.visit_orb_cells(min_corpse_mass(seen.rules()), [&](const VisibleOrb& cell) {
    if (seen.goal() && seen.goal()->inset(cell.position) < 0) return;
    const Vec offset = cell.position - seen.head();
    const float cost = length(offset) - 0.4F * dot(offset, forward) + kAtCorpse;
    const float score = static_cast<float>(cell.mass) / cost;
    // Position breaks a tie, so that the order of the cells does not matter.
    const auto rank = [](Point p) { return std::pair(p.y, p.x); };
    if (score < best_score) return;
    if (score == best_score && rank(cell.position) > rank(*bot.corpse)) return;
    best_score = score;
    bot.corpse = cell.position;
  });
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
