// A seeded game of bots alone, for benchmarks and for comparing builds by their hash.
#pragma once

#include <cstdint>

#include "arena/arena.hpp"

namespace coil::arena {

// Lets bots of all levels join until the arena holds `snakes`.
void fill_with_bots(Arena& arena, std::size_t snakes);

// The hash after `ticks` under the default rules.
std::uint32_t play_bot_game(std::uint64_t seed, std::size_t bots, int ticks);

}  // namespace coil::arena
