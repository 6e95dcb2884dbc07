// Gives each orb that is in reach of a mouth to the nearest such mouth.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

void eat_food(World& world);

}  // namespace coil::arena
