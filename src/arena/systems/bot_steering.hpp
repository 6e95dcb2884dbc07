// Runs each bot's policy on its observation. A bot sets a heading and a boost flag, like a player.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

void steer_bots(World& world);

}  // namespace coil::arena
