// Credits the killers, and turns the dead into orbs.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

void resolve_deaths(World& world);

}  // namespace coil::arena
