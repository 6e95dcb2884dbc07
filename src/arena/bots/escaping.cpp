#include "arena/bots/escaping.hpp"

#include <bit>

#include "engine/vectorised.hpp"

namespace coil::arena {
namespace {

using engine::Vec;

// The directions around the head are divided into this many equal sectors, from angle 0 up.
constexpr int kSectors = 32;
constexpr int kSectorAngle = 2 * engine::kHalfTurn / kSectors;
constexpr int kTrappedSectors = kSectors * 3 / 4;
constexpr float kBlockingDistance = 340 * engine::kSubunits;
// Halfway out, too few sectors are blocked to detect the trap, so the bot keeps fleeing this long.
constexpr float kFleeSeconds = 1;
constexpr float kFleeDistance = 500 * engine::kSubunits;

std::uint32_t sectors_blocked_by(const Circle& circle) {
  const auto [centre, radius] = circle;
  if (dot(centre, centre) > kBlockingDistance * kBlockingDistance) return 0;
  const int half_width =
      engine::nearest(engine::kAnglesPerRadian * radius / std::max(length(centre), radius));
  const int middle = engine::angle_of(centre) + 2 * engine::kHalfTurn + kSectorAngle / 2;
  const int first = (middle - half_width) / kSectorAngle;
  const int last = (middle + half_width) / kSectorAngle;
  const std::uint32_t run = (2U << (last - first)) - 1;
  // A rotation, which would not vectorise as std::rotl.
  return run << (first & (kSectors - 1)) | run >> (-first & (kSectors - 1));
}

// One bit for each sector in which a body or the border is close.
COIL_VECTORISED std::uint32_t blocked_sectors(const Observation& seen,
                                              const Surroundings& surroundings) {
  std::uint32_t blocked = 0;
  for (int i = 0; i < surroundings.other_snakes_circles(); ++i) {
    blocked |= sectors_blocked_by(surroundings.circle(i));
  }
  if (blocked == 0 || seen.border().inset(seen.head()) > kBlockingDistance) return blocked;
  for (int sector = 0; sector < kSectors; ++sector) {
    const Vec ray = engine::direction(static_cast<engine::Angle>(sector * kSectorAngle));
    blocked |= (seen.border().inset(seen.head() + ray * kBlockingDistance) < 0 ? 1U : 0U) << sector;
  }
  return blocked;
}

engine::Angle widest_opening(std::uint32_t blocked) {
  int start = 0;
  int widest = 0;
  for (int sector = 0; sector < kSectors; ++sector) {
    const int width = std::countr_zero(std::rotr(blocked, sector));
    if (width <= widest) continue;
    widest = width;
    start = sector;
  }
  return static_cast<engine::Angle>((2 * start + widest - 1) * engine::kHalfTurn / kSectors);
}

}  // namespace

std::optional<Steer> escape(const Observation& seen, const Surroundings& surroundings, Bot& bot) {
  const std::uint32_t blocked = blocked_sectors(seen, surroundings);
  const int blocked_count = std::popcount(blocked);
  if (blocked_count >= kTrappedSectors && blocked_count < kSectors) {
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
