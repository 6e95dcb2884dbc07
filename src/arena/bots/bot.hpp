// What a bot remembers between its thoughts.
#pragma once

#include <cstdint>

#include "engine/geometry.hpp"
#include "engine/random.hpp"

namespace coil::arena {

enum class Level : std::uint8_t { kEasy, kMedium, kHard };

struct Bot {
  Level level = Level::kMedium;
  engine::Random random;
  engine::Point waypoint;
  std::uint32_t reroute_tick = 0;
};

}  // namespace coil::arena
