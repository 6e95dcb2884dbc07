// Moves the rich orbs, gives each to the nearest mouth in reach, and lets new ones appear.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

inline constexpr int kMotes = 3;

engine::Id make_rich_orb(World& world, engine::Point place, const engine::Physics::Rates& motion);
engine::Id add_rich_orb(World& world, const RichOrb& orb, const engine::Transform& transform,
                        const engine::Physics& physics);

void update_rich_orbs(World& world);

}  // namespace coil::arena
