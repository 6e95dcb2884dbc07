// Steers the bots. A bot sets a heading and a boost flag, as a player does, and nothing else.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

void steer_bots(World& world);

}  // namespace coil::arena
