// Keeps a bot off bodies and the border, by trying its turns out in thought.
#pragma once

#include "arena/bots/self.hpp"

namespace coil::arena {

// What a bot expects of other snakes' heads.
enum class Heads : std::uint8_t { kStandStill, kKeepGoing };

// The safe steering that is nearest to `wish`, or else the one that lives longest.
Steer dodge(const World& world, const Self& self, Steer wish, Heads heads = Heads::kKeepGoing);

}  // namespace coil::arena
