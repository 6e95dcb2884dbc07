// Gets a hard bot out of a pocket, or a ring that is being laid round it, before it closes.
#pragma once

#include <optional>

#include "arena/bots/surroundings.hpp"

namespace coil::arena {

// A dash for the widest opening. Nothing unless the bot has just been walled in on most sides.
std::optional<Steer> escape(const World& world, const Self& self, const Surroundings& around,
                            Bot& bot);

}  // namespace coil::arena
