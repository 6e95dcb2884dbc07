// Takes a bot to the area that the mode wants it in: the hill, or the ground that stays safe.
#pragma once

#include <optional>

#include "arena/observation.hpp"

namespace coil::arena {

enum class Haste : std::uint8_t { kCruise, kBoost };

// Returns nothing if there is no goal, or the bot is well inside it.
std::optional<Steer> seek_goal(const Observation& seen, Haste haste);

}  // namespace coil::arena
