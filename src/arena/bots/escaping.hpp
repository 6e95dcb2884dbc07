// Gets a hard bot out of a dead end, or out of another snake's ring before it closes.
#pragma once

#include <optional>

#include "arena/bots/bot.hpp"
#include "arena/bots/surroundings.hpp"

namespace coil::arena {

// Steers for the widest opening. Returns nothing unless most directions were recently blocked.
std::optional<Steer> escape(const Observation& seen, const Surroundings& surroundings, Bot& bot);

}  // namespace coil::arena
