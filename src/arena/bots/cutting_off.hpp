// The attack of a quick snake: boost up alongside the prey, then swerve across its nose.
#pragma once

#include <optional>

#include "arena/bots/surroundings.hpp"

namespace coil::arena {

bool can_cut_off(const Self& self, const Rival& prey);

// The way round the prey that leads from the bot's side of it across its front.
std::int8_t spin_across(const Rival& prey);

// Nothing once the bot is across.
std::optional<Steer> cut_off(const Rival& prey, int spin);

}  // namespace coil::arena
