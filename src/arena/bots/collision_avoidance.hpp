// A hard bot's collision avoidance. It simulates candidate turns, with and without boost, and gives
// each a cost for the bodies, the border and the places that nearby heads could reach.
#pragma once

#include "arena/bots/surroundings.hpp"

namespace coil::arena {

// The steering with the lowest sum of risk and deviation from `desired`. The bot may pass closer to
// the head of `prey` than to other heads.
Steer avoid_collisions(const Observation& seen, const Surroundings& surroundings, Steer desired,
                       engine::Id prey);

}  // namespace coil::arena
