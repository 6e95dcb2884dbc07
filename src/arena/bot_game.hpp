// An arena of bots alone, for benchmarks and tests of the systems.
#pragma once

#include <cstddef>

#include "arena/arena.hpp"

namespace coil::arena {

// Lets bots of all levels join until the arena holds `snakes`.
void fill_with_bots(Arena& arena, std::size_t snakes);

}  // namespace coil::arena
