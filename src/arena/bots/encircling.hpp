// A long hard bot's attack: circle the prey until the ring is closed, then tighten the ring.
#pragma once

#include <optional>

#include "arena/bots/surroundings.hpp"

namespace coil::arena {

bool can_encircle(const Observation& seen, const Rival& prey);

// The Hunt::spin in which the bot is already moving around the prey.
std::int8_t encircle_spin(const Observation& seen, const Rival& prey);

Steer circle_prey(const Observation& seen, const Rival& prey, int spin);

// Steers along the inside of the bot's last lap. Returns nothing unless its body surrounds the
// prey.
std::optional<Steer> tighten_ring(const Observation& seen, const Rival& prey, int spin);

}  // namespace coil::arena
