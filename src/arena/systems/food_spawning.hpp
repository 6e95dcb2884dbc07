// Keeps the food at its density. Each chunk is tended once a second, a few of them on each tick.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

void spawn_food(World& world);

}  // namespace coil::arena
