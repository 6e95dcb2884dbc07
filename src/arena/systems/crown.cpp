#include "arena/systems/crown.hpp"

#include <algorithm>

namespace coil::arena {
namespace {

// In radii of the head that wears it.
const engine::Transform kCrownOnHead{.position = {0, engine::to_subunits(-0.8F)},
                                     .scale = engine::Transform::scale_of(1.6F)};

}  // namespace

engine::Id crowned_snake(const World& world) {
  const auto* anchor = world.props.find<CrownAnchor>(world.crown_anchor);
  return anchor != nullptr ? anchor->snake : engine::Id{};
}

void give_crown(World& world, engine::Id snake) {
  world.props.destroy(world.crown_anchor);
  if (!snake) return;
  world.crown_anchor = world.props.spawn([&](Props::Builder& head) {
    head.with(CrownAnchor{snake}).child([](Props::Builder& crown) { crown.with(kCrownOnHead); });
  });
}

void crown_leader(World& world) {
  const engine::Id crowned = crowned_snake(world);
  engine::Id leader = world.snakes.has(crowned) ? crowned : engine::Id{};
  if (is_ranking_tick(world) && world.snakes.size() > 0) {
    leader = std::ranges::min(world.snakes.ids(), {},
                              [&](engine::Id snake) { return rank_of(world, snake); });
  }
  if (leader != crowned) give_crown(world, leader);
}

}  // namespace coil::arena
