// Fits the field to its population: it grows at once, which harms nobody, and shrinks slowly.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

void fit_border(World& world);

// Fits it to this many snakes at once.
void reset_border(World& world, std::size_t snakes);

// Puts the border there, and keeps it from following the population. Nothing lets it go again.
void hold_border(World& world, std::optional<std::int32_t> half_height);

// Makes room for one more snake.
void widen_border(World& world);

}  // namespace coil::arena
