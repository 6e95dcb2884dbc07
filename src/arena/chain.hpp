// How a body follows its head.
#pragma once

#include <cstdint>

#include "arena/snake.hpp"

namespace coil::arena {

struct Pull {
  engine::Vec direction;  // of the head, a unit vector
  std::int32_t distance;
  std::int32_t spacing;
  std::int32_t radius;
  float tightening;
};

// Moves the head, and slides each segment after it as far as keeps it `spacing` behind the one
// ahead. A segment that is already closer waits: the chain is pulled, never pushed.
void pull_chain(Body& body, const Pull& pull);

}  // namespace coil::arena
