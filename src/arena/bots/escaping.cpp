#include "arena/bots/escaping.hpp"

#include <bit>

namespace coil::arena {
namespace {

constexpr int kTrappedSectors = Surroundings::kSectors * 3 / 4;
// Halfway out, too few sectors are blocked to detect the trap, so the bot keeps fleeing this long.
constexpr float kFleeSeconds = 1;
constexpr float kFleeDistance = 500 * engine::kSubunits;

engine::Angle widest_opening(std::uint32_t blocked) {
  int start = 0;
  int widest = 0;
  for (int sector = 0; sector < Surroundings::kSectors; ++sector) {
    const int width = std::countr_zero(std::rotr(blocked, sector));
    if (width <= widest) continue;
    widest = width;
    start = sector;
  }
  return static_cast<engine::Angle>((2 * start + widest - 1) * engine::kHalfTurn /
                                    Surroundings::kSectors);
}

}  // namespace

std::optional<Steer> escape(const Observation& seen, const Surroundings& surroundings, Bot& bot) {
  const std::uint32_t blocked = surroundings.blocked_sectors();
  const int blocked_count = std::popcount(blocked);
  if (blocked_count >= kTrappedSectors && blocked_count < Surroundings::kSectors) {
    bot.waypoint = seen.head() + engine::direction(widest_opening(blocked)) * kFleeDistance;
    bot.flee_until_tick = seen.tick() + seen.rules().ticks(kFleeSeconds);
  }
  if (seen.tick() >= bot.flee_until_tick) return {};
  const engine::Angle angle = engine::angle_of(bot.waypoint - seen.head());
  const bool facing =
      std::abs(engine::turn_between(seen.snake().heading, angle)) < engine::kQuarterTurn / 2;
  return Steer::towards(angle, facing);
}

}  // namespace coil::arena
