// Spots a corpse anywhere in view, and races to it.
#pragma once

#include <optional>

#include "arena/bots/self.hpp"

namespace coil::arena {

// Brings `bot.corpse` up to date, a few times a second. A corpse is any heap of orbs.
void look_for_corpse(const World& world, const Self& self, Bot& bot);

// Nothing once the bot is there, when it can pick the orbs one by one.
std::optional<Steer> race_to(engine::Point corpse, const World& world, const Self& self);

}  // namespace coil::arena
