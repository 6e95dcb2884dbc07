// Fits the field to its population: it grows at once, which harms nobody, and shrinks slowly.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

void fit_border(World& world);

// At once, for a field that nobody is watching.
void reset_border(World& world);

// Makes room for one more snake.
void widen_border(World& world);

}  // namespace coil::arena
