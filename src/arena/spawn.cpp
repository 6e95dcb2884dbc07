#include "arena/spawn.hpp"

#include <optional>

#include "arena/systems/crowding.hpp"

namespace coil::arena {
namespace {

using engine::Angle;
using engine::direction;
using engine::Point;

constexpr std::int32_t kLeastInset = 400 * engine::kSubunits;
constexpr float kAmpleInset = 1000 * engine::kSubunits;
// A new player who touches nothing has this long after the shield ends before meeting the border.
constexpr float kSpareSeconds = 2;

Angle towards_centre(Point from) {
  return engine::angle_of(Point{} - from);
}

Pose random_pose(World& world) {
  const Rules& rules = world.rules;
  const Point head = world.border.random_place(world.random, kLeastInset);
  const auto heading = static_cast<Angle>(world.random.next());
  const float run = std::max(rules.speed_small, rules.speed_large) *
                    (rules.shield_seconds + kSpareSeconds) * engine::kSubunits;
  const bool clear = world.border.inset(head + direction(heading) * run) > 0;
  return {head, clear ? heading : towards_centre(head)};
}

// How much of other snakes a body laid straight behind the head would lie across.
int crossings(const World& world, const Pose& pose, const Size& size) {
  const auto stride =
      direction(pose.heading) * static_cast<float>(-kLeastLinksInPiece * size.spacing);
  int count = 0;
  Point from = pose.head;
  for (int segment = 1; segment < size.segments; segment += kLeastLinksInPiece) {
    const engine::Box piece = engine::Box{from, from}.including(from + stride).grown(size.radius);
    world.crowd.visit(piece, [&](const CrowdItem& /*item*/) { ++count; });
    from = from + stride;
  }
  return count;
}

// Straight back from the head, bending away where it would cross the border.
void lay_out(Body& body, const Pose& pose, const Size& size, const Border& border) {
  constexpr std::int32_t kBend = engine::kHalfTurn / 12;
  const auto spacing = static_cast<float>(size.spacing);
  auto backwards = static_cast<Angle>(pose.heading + engine::kHalfTurn);
  body.count = size.segments;
  body.points[0] = pose.head;
  for (std::int32_t i = 1; i < body.count; ++i) {
    const Point last = body.points[i - 1];
    if (border.inset(last + direction(backwards) * (4 * spacing)) < 4 * spacing) {
      const bool cornered = border.inset(last) < 3 * spacing;
      backwards = engine::turn_towards(backwards, towards_centre(last), (cornered ? 3 : 1) * kBend);
    }
    body.points[i] = last + direction(backwards) * spacing;
  }
}

}  // namespace

std::int32_t start_mass(World& world) {
  const Rules& rules = world.rules;
  return world.random.chance(rules.start_giant_share) ? rules.mass_large : rules.start_mass;
}

Pose find_spawn(World& world, std::int32_t mass) {
  const Size size = size_of(mass, world.rules);
  std::optional<Pose> best;
  float best_score = 0;
  for (int i = 0; i < world.rules.spawn_candidates; ++i) {
    const Pose pose = random_pose(world);
    world.spawn_trials.add({pose.head});
    const Crowding crowding = crowding_at(world, pose.head);
    float score =
        std::min(world.border.inset(pose.head) / kAmpleInset, 1.0F) / 4 - crowding.pressure;
    if (crowding.occupied || (best && score <= best_score)) continue;
    score -= static_cast<float>(crossings(world, pose, size)) / 4;
    if (best && score <= best_score) continue;
    best = pose;
    best_score = score;
  }
  const Pose chosen = best ? *best : random_pose(world);
  world.spawn_trials.add({chosen.head, true});
  return chosen;
}

engine::Id make_snake(World& world, const SpawnRequest& request, const Pose& pose) {
  const Rules& rules = world.rules;
  const Size size = size_of(request.mass, rules);
  const Steer steer = Steer::towards(pose.heading);

  const engine::Id id = world.entities.create();
  world.snakes.add(id, {.steer = steer,
                        .heading = steer.angle(),
                        .speed = size.speed,
                        .radius = size.radius,
                        .mass = request.mass,
                        .shield_ticks = rules.ticks(rules.shield_seconds),
                        .team = request.team});
  lay_out(world.bodies.add(id), pose, size, world.border);
  world.lives.add(id, {.hue = request.hue, .born_tick = world.tick});
  if (request.bot) world.bots.add(id, {*request.bot, engine::Random(world.random.next())});
  add_to_crowd(world, id);
  return id;
}

}  // namespace coil::arena
