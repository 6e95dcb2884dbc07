// Where a bot would go if nothing were in its way.
#pragma once

#include "arena/bots/self.hpp"

namespace coil::arena {

// To the most tempting orb in sight, with a lean towards a roomy part of the field.
Steer forage(const World& world, const Self& self, Bot& bot);

}  // namespace coil::arena
