// Keeps a room lively: bots take the places that people leave free, and give them up again.
#pragma once

#include "arena/arena.hpp"
#include "protocol/profile.hpp"

namespace coil::protocol {

// Before each tick.
void keep_bots(arena::Arena& arena, engine::Components<Profile>& profiles, int wanted);

}  // namespace coil::protocol
