// Keeps a bot off bodies and the border, by trying its turns out in thought.
#pragma once

#include "arena/bots/self.hpp"

namespace coil::arena {

// The safe steering that is nearest to `wish`, or else the one that lives longest.
Steer dodge(const World& world, const Self& self, Steer wish);

}  // namespace coil::arena
