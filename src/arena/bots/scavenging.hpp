// Lets a hard bot find a corpse anywhere in its view, and race to it.
#pragma once

#include <optional>

#include "arena/bots/bot.hpp"
#include "arena/observation.hpp"

namespace coil::arena {

// Updates `bot.corpse` a few times a second. Any dense cluster of orbs counts as a corpse.
void look_for_corpse(const Observation& seen, Bot& bot);

// Returns nothing once the bot has arrived, so that foraging takes over.
std::optional<Steer> race_to(const Observation& seen, engine::Point corpse);

}  // namespace coil::arena
