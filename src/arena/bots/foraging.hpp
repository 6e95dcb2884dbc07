// Chooses the orb or the waypoint that a bot heads for, ignoring obstacles.
#pragma once

#include <span>

#include "arena/bots/bot.hpp"
#include "arena/bots/surroundings.hpp"

namespace coil::arena {

// Lengths are in subunits.
struct ForageOptions {
  std::int32_t reach;
  float border_margin = -engine::kMaxCoordinate;  // orbs nearer to the border are ignored
  bool may_boost = true;                          // towards a heavy orb
  std::span<const Rival> rivals;  // an orb is ignored if one of these is nearer and facing it
};

// Steers to the best orb or power-up within reach. It prefers those on the way to the bot's
// waypoint, which it places in a direction with few snakes in view. It does not leave the goal.
Steer forage(const Observation& seen, Bot& bot, const ForageOptions& options);

}  // namespace coil::arena
