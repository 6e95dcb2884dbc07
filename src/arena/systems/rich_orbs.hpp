// Moves the rich orbs, gives each to the nearest mouth in reach, and lets new ones appear.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

inline constexpr int kMotes = 3;

// For a field that is as large as it can become.
std::size_t most_rich_orbs(std::size_t snakes);

engine::Id make_rich_orb(World& world, engine::Point place, const engine::Physics::Rates& motion);

void update_rich_orbs(World& world);

}  // namespace coil::arena
