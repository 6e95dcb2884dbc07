#include "arena/systems/crown.hpp"

#include <algorithm>

namespace coil::arena {
namespace {

// In radii of the head that wears it.
const engine::Transform kCrownOnHead{.position = {0, engine::to_subunits(-0.8F)},
                                     .scale = engine::Transform::scale_of(1.6F)};

}  // namespace

void crown_leader(World& world) {
  const auto* worn = world.props.find<CrownAnchor>(world.crown_anchor);
  const engine::Id crowned = worn != nullptr ? worn->snake : engine::Id{};
  engine::Id leader = world.snakes.has(crowned) ? crowned : engine::Id{};
  if (is_ranking_tick(world) && world.snakes.size() > 0) {
    leader = std::ranges::min(world.snakes.ids(), {},
                              [&](engine::Id snake) { return rank_of(world, snake); });
  }
  if (leader == crowned) return;
  world.props.destroy(world.crown_anchor);
  if (!leader) return;
  world.crown_anchor = world.props.spawn([&](Props::Builder& head) {
    head.with(CrownAnchor{leader}).child([](Props::Builder& crown) { crown.with(kCrownOnHead); });
  });
}

}  // namespace coil::arena
