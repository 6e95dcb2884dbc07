#include "arena/bots/escaping.hpp"

#include <bit>

namespace coil::arena {
namespace {

constexpr int kWalledIn = Surroundings::kSectors * 3 / 4;
// Halfway out, a pocket no longer looks like one, so the bot holds to its choice for a while.
constexpr float kFlightSeconds = 1;
constexpr float kFlightLength = 500 * engine::kSubunits;

engine::Angle widest_opening(std::uint32_t walled) {
  int start = 0;
  int widest = 0;
  for (int sector = 0; sector < Surroundings::kSectors; ++sector) {
    const int width = std::countr_zero(std::rotr(walled, sector));
    if (width <= widest) continue;
    widest = width;
    start = sector;
  }
  return static_cast<engine::Angle>((2 * start + widest - 1) * engine::kHalfTurn /
                                    Surroundings::kSectors);
}

}  // namespace

std::optional<Steer> escape(const World& world, const Self& self, const Surroundings& around,
                            Bot& bot) {
  const std::uint32_t walled = around.walled_sectors();
  if (std::popcount(walled) >= kWalledIn && std::popcount(walled) < Surroundings::kSectors) {
    bot.waypoint = self.head + engine::direction(widest_opening(walled)) * kFlightLength;
    bot.flee_until_tick = world.tick + world.rules.ticks(kFlightSeconds);
  }
  if (world.tick >= bot.flee_until_tick) return {};
  const engine::Angle way = engine::angle_of(bot.waypoint - self.head);
  const bool facing =
      std::abs(engine::turn_between(self.snake.heading, way)) < engine::kQuarterTurn / 2;
  return Steer::towards(way, facing);
}

}  // namespace coil::arena
