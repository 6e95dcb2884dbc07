// Decides when a hard bot attacks, which snake, with which tactic, and when it gives up.
#pragma once

#include <optional>

#include "arena/bots/bot.hpp"
#include "arena/bots/surroundings.hpp"

namespace coil::arena {

// Starts, continues or ends `bot.hunt`. Returns nothing between hunts.
std::optional<Steer> hunt(const Observation& seen, const Surroundings& surroundings, Bot& bot);

}  // namespace coil::arena
