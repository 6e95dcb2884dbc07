// Puts snakes on the board: at the start, and the rival again after each death.
#pragma once

#include <vector>

#include "grid/world.hpp"

namespace coil::grid {

// The body is tail first, on open cells.
void make_snake(World& world, Side side, std::vector<Cell> body, Heading heading);

void make_first_snakes(World& world);

// Counts the wait down, and then finds it a place, with a clear run and far from the other's head.
void return_rival(World& world);

}  // namespace coil::grid
