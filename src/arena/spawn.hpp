// Makes snakes, and finds them a safe place.
#pragma once

#include <cstdint>

#include "arena/world.hpp"

namespace coil::arena {

struct Birth {
  std::int32_t mass = 0;  // 0: as the rules say
  std::uint8_t hue = 0;
  bool bot = false;
};

struct Pose {
  engine::Point head;
  engine::Angle heading = 0;
};

Pose find_spawn(World& world);

engine::Id make_snake(World& world, const Birth& birth, const Pose& pose);

}  // namespace coil::arena
