// Keeps a room lively: bots take the places that people leave free, and give them up again.
#pragma once

#include "arena/arena.hpp"
#include "match/profile.hpp"

namespace coil::match {

// The others are in the order of arena::Level.
enum class BotMix : std::uint8_t { kEasy, kMedium, kHard, kMixed };

// Before each tick.
void keep_bots(arena::Arena& arena, engine::Components<Profile>& profiles, int wanted, BotMix mix);

}  // namespace coil::match
