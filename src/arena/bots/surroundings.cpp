#include "arena/bots/surroundings.hpp"

#include <bit>
#include <utility>

#include "arena/bots/handling.hpp"
#include "arena/bots/obstacles.hpp"

namespace coil::arena {
namespace {

using engine::Vec;

constexpr std::int32_t kMinScanReach = 460 * engine::kSubunits;
constexpr float kBlockingDistance = 340 * engine::kSubunits;
constexpr float kFarAway = engine::kMaxCoordinate;
constexpr int kSectorAngle = 2 * engine::kHalfTurn / Surroundings::kSectors;

// Inverts size_of(). If the rules give all snakes one radius, it assumes the smallest snake.
float estimate_length(std::int32_t radius, const Rules& rules) {
  const float range = rules.radius_large - rules.radius_small;
  const float growth =
      range > 0 ? std::clamp((engine::to_units(radius) - rules.radius_small) / range, 0.F, 1.F) : 0;
  const float segments = engine::blend(static_cast<float>(rules.segments_small),
                                       static_cast<float>(rules.segments_large), growth);
  return segments * engine::blend(rules.spacing_small, rules.spacing_large, growth) *
         engine::kSubunits;
}

}  // namespace

Surroundings::Surroundings(const Observation& seen) {
  const Rules& rules = seen.rules();
  const engine::Point own_head = seen.head();
  const std::int32_t own_radius = seen.size().radius;
  const std::int32_t boost_distance =
      engine::to_subunits(rules.per_tick(rules.speed_boost)) * lookahead_ticks(seen);
  const auto on_segment = [&](const VisibleSegment& segment) {
    const Vec offset = segment.position - own_head;
    const auto contact_distance = static_cast<float>(segment.radius + own_radius);
    add_circle(offset, contact_distance);
    if (segment.snake != seen.id()) block_sectors(offset, contact_distance);
  };
  const auto on_head = [&](const VisibleHead& head) {
    add_rival({.id = head.snake,
               .offset = head.position - own_head,
               .forward = engine::direction(head.heading),
               .speed = static_cast<float>(head.speed),
               .contact_distance = static_cast<float>(head.radius + own_radius),
               .length = estimate_length(head.radius, rules),
               .shielded = !head.solid});
  };
  visit_obstacles(seen, std::max(kMinScanReach, boost_distance + own_radius), on_segment, on_head);
  while (circle_count_ % kLanes != 0) {
    add_circle({kFarAway, kFarAway}, 1);
  }

  if (blocked_ == 0 || seen.border().inset(own_head) > kBlockingDistance) return;
  for (int sector = 0; sector < kSectors; ++sector) {
    const Vec ray = engine::direction(static_cast<engine::Angle>(sector * kSectorAngle));
    if (seen.border().inset(own_head + ray * kBlockingDistance) < 0) blocked_ |= 1U << sector;
  }
}

float Surroundings::clearance_at(Vec position) const {
  // The loop works on whole rows of lanes and takes no square root, so that it vectorises.
  std::array<float, kLanes> least;
  least.fill(kFarAway);
  for (int row = 0; row < circle_count_; row += kLanes) {
    for (int lane = 0; lane < kLanes; ++lane) {
      const int i = row + lane;
      const Vec offset = Vec{x_[i], y_[i]} - position;
      const float gap = dot(offset, offset) * inverse_diameter_[i] - half_radius_[i];
      least[lane] = gap < least[lane] ? gap : least[lane];
    }
  }
  return std::ranges::min(least);
}

void Surroundings::add_circle(Vec centre, float radius) {
  if (circle_count_ == kMaxCircles) return;
  x_[circle_count_] = centre.x;
  y_[circle_count_] = centre.y;
  half_radius_[circle_count_] = radius / 2;
  inverse_diameter_[circle_count_] = 0.5F / radius;
  ++circle_count_;
}

void Surroundings::add_rival(const Rival& rival) {
  const auto rank = [](const Rival& r) { return std::pair(dot(r.offset, r.offset), r.id.index); };
  std::size_t slot = rival_count_;
  for (; slot > 0 && rank(rival) < rank(rivals_[slot - 1]); --slot) {
    rivals_[slot] = rivals_[slot - 1];
  }
  rivals_[slot] = rival;
  rival_count_ = std::min(rival_count_ + 1, kMaxRivals);
}

void Surroundings::block_sectors(Vec centre, float radius) {
  if (dot(centre, centre) > kBlockingDistance * kBlockingDistance) return;
  const int half_width =
      engine::nearest(engine::kAnglesPerRadian * radius / std::max(length(centre), radius));
  const int middle = engine::angle_of(centre) + 2 * engine::kHalfTurn + kSectorAngle / 2;
  const int first = (middle - half_width) / kSectorAngle;
  const int last = (middle + half_width) / kSectorAngle;
  blocked_ |= std::rotl((2U << (last - first)) - 1, first);
}

}  // namespace coil::arena
