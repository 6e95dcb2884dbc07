#include "arena/bots/surroundings.hpp"

#include <bit>

#include "arena/systems/indexing.hpp"

namespace coil::arena {
namespace {

using engine::Vec;

constexpr std::int32_t kLeastLook = 480 * engine::kSubunits;
constexpr float kWallReach = 340 * engine::kSubunits;
constexpr float kFarAway = engine::kMaxCoordinate;
constexpr int kSectorAngle = 2 * engine::kHalfTurn / Surroundings::kSectors;

}  // namespace

Surroundings::Surroundings(const World& world, const Self& self) {
  const Rules& rules = world.rules;
  const std::int32_t dash =
      engine::to_subunits(rules.per_tick(rules.speed_boost)) * self.foresight_ticks(rules);
  const engine::Box sight = self.sight(std::max(kLeastLook, dash + 2 * self.snake.radius));
  world.pieces.visit(sight, [&](const Piece& piece) { notice(world, self, piece, sight); });
  while (circle_count_ % kLanes != 0) {
    add_circle({kFarAway, kFarAway}, 1);
  }

  if (walled_ == 0 || world.border.inset(self.head) > kWallReach) return;
  for (int sector = 0; sector < kSectors; ++sector) {
    const Vec way = engine::direction(static_cast<engine::Angle>(sector * kSectorAngle));
    if (world.border.inset(self.head + way * kWallReach) < 0) walled_ |= 1U << sector;
  }
}

float Surroundings::gap_at(Vec place) const {
  // Whole rows of lanes and no square root, so that the loop vectorises.
  std::array<float, kLanes> least;
  least.fill(kFarAway);
  for (int row = 0; row < circle_count_; row += kLanes) {
    for (int lane = 0; lane < kLanes; ++lane) {
      const int i = row + lane;
      const Vec offset = Vec{x_[i], y_[i]} - place;
      const float gap = dot(offset, offset) * per_diameter_[i] - half_radius_[i];
      least[lane] = gap < least[lane] ? gap : least[lane];
    }
  }
  return std::ranges::min(least);
}

void Surroundings::notice(const World& world, const Self& self, const Piece& piece,
                          const engine::Box& sight) {
  const bool own = piece.snake == self.id;
  if (own && (!world.rules.self_collision || piece.first == 0)) return;
  const Snake* other = world.snakes.find(piece.snake);
  if (other == nullptr) return;
  const Body& body = world.bodies[piece.snake];
  const auto touch = static_cast<float>(other->radius + self.snake.radius);
  // The next piece begins with this one's last segment.
  const std::int32_t end = std::min(piece.first + kLinksInPiece, body.count);
  for (std::int32_t i = piece.first; i < end; i += 2) {
    if (!sight.contains(body.points[i])) continue;
    add_circle(body.points[i] - self.head, touch);
    if (!own) wall_off(body.points[i] - self.head, touch);
  }
  if (piece_end(body, piece.first) == body.count - 1 && sight.contains(body.tail())) {
    add_circle(body.tail() - self.head, touch);
  }

  if (piece.first != 0 || !sight.contains(body.head()) || rival_count_ == rivals_.size()) return;
  const Size size = size_of(other->mass, world.rules);
  rivals_[rival_count_++] = {.id = piece.snake,
                             .at = body.head() - self.head,
                             .forward = engine::direction(other->heading),
                             .speed = static_cast<float>(other->speed),
                             .touch = touch,
                             .length = static_cast<float>(size.segments * size.spacing),
                             .shielded = !other->solid()};
}

void Surroundings::add_circle(Vec centre, float radius) {
  if (circle_count_ == kMostCircles) return;
  x_[circle_count_] = centre.x;
  y_[circle_count_] = centre.y;
  half_radius_[circle_count_] = radius / 2;
  per_diameter_[circle_count_] = 0.5F / radius;
  ++circle_count_;
}

void Surroundings::wall_off(Vec centre, float radius) {
  if (dot(centre, centre) > kWallReach * kWallReach) return;
  const int half_width =
      engine::nearest(engine::kAnglesPerRadian * radius / std::max(length(centre), radius));
  const int middle = engine::angle_of(centre) + 2 * engine::kHalfTurn + kSectorAngle / 2;
  const int first = (middle - half_width) / kSectorAngle;
  const int last = (middle + half_width) / kSectorAngle;
  walled_ |= std::rotl((2U << (last - first)) - 1, first);
}

}  // namespace coil::arena
