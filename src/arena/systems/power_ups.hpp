// Gives each power-up to the head that touches it, and lets new ones appear.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

// Snakes and bots find it from the end of the next update on.
engine::Id add_power_up(World& world, const PowerUp& power_up, engine::Point place);

void update_power_ups(World& world);

}  // namespace coil::arena
