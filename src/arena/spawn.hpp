// Makes snakes, and finds them a safe place.
#pragma once

#include <cstdint>
#include <optional>

#include "arena/world.hpp"

namespace coil::arena {

struct SpawnRequest {
  std::int32_t mass = 0;  // Arena::join takes 0 to mean start_mass()
  std::uint8_t hue = 0;
  std::optional<Level> bot;
  Team team = 0;
};

struct Pose {
  engine::Point head;
  engine::Angle heading = 0;
};

std::int32_t start_mass(World& world);

Pose find_spawn(World& world, std::int32_t mass);

engine::Id make_snake(World& world, const SpawnRequest& request, const Pose& pose);

}  // namespace coil::arena
