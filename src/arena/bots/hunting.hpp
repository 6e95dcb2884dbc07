// When a hard bot attacks, whom and how, and when it gives up.
#pragma once

#include <optional>

#include "arena/bots/surroundings.hpp"

namespace coil::arena {

// Starts, follows or ends `bot.hunt`. Nothing between hunts.
std::optional<Steer> hunt(const World& world, const Self& self, const Surroundings& around,
                          Bot& bot);

}  // namespace coil::arena
