// What a bot knows of its own snake while it thinks.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

struct Self {
  engine::Id id;
  const Snake& snake;
  engine::Point head;
  Size size;
};

}  // namespace coil::arena
