// Where a bot would go if nothing were in its way.
#pragma once

#include <span>

#include "arena/bots/surroundings.hpp"

namespace coil::arena {

struct Appetite {
  std::int32_t reach;                           // subunits
  float least_inset = -engine::kMaxCoordinate;  // orbs nearer to the border are left
  bool boosts = true;                           // at a rich orb
  std::span<const Rival> rivals;  // an orb is left to any of these that is nearer to it
};

// To the most tempting orb in sight, with a lean towards a roomy part of the field.
Steer forage(const World& world, const Self& self, Bot& bot, const Appetite& appetite);

}  // namespace coil::arena
