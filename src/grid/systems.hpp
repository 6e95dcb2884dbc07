// The steps of a grid game's tick, but for the rival's return.
#pragma once

#include "grid/world.hpp"

namespace coil::grid {

// Gives each snake its heading and its target, all from the same board.
void steer_snakes(World& world);

// Judges every snake before any moves. A tail that moves on leaves its cell in time.
void find_crashes(World& world);

// A crash ends the game, or sends the rival away.
void settle_crashes(World& world);

void move_snakes(World& world);

// A side without fruit gets one on an empty cell. A snake that fills the board has won.
void renew_fruit(World& world);

}  // namespace coil::grid
