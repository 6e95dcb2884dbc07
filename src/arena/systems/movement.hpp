// Moves every snake, and drops what boosting sheds.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

void move_snakes(World& world);

}  // namespace coil::arena
