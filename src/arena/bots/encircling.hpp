// The attack of a long snake: lay a ring round the prey, close it, and draw it tight.
#pragma once

#include <optional>

#include "arena/bots/surroundings.hpp"

namespace coil::arena {

bool can_encircle(const World& world, const Self& self, const Rival& prey);

// The way round the prey that the bot is already going.
std::int8_t spin_round(const Self& self, const Rival& prey);

Steer circle(const World& world, const Self& self, const Rival& prey, int spin);

// Along the inside of the bot's own last lap. Nothing unless its body goes right round the prey.
std::optional<Steer> squeeze(const World& world, const Self& self, const Rival& prey, int spin);

}  // namespace coil::arena
