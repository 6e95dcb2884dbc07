// How a hard bot stays alive: it weighs every turn, with and without boost, against what the heads
// around it could do next.
#pragma once

#include "arena/bots/surroundings.hpp"

namespace coil::arena {

// The best trade between `wish` and safety. It dares to pass closer to the head of `prey`.
Steer weave(const World& world, const Self& self, const Surroundings& around, Steer wish,
            engine::Id prey);

}  // namespace coil::arena
