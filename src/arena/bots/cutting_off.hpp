// A hard bot's quick attack: boost up beside the prey, then turn across its path.
#pragma once

#include <optional>

#include "arena/bots/surroundings.hpp"

namespace coil::arena {

bool can_cut_off(const Observation& seen, const Rival& prey);

// The Hunt::spin that leads from the bot's side of the prey across the prey's path.
std::int8_t cut_off_spin(const Rival& prey);

// Returns nothing once the bot has crossed the prey's path.
std::optional<Steer> cut_off(const Rival& prey, int spin);

}  // namespace coil::arena
