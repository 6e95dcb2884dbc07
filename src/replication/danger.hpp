// Whether a player needs every tick at once, or would not notice a few arriving together.
#pragma once

#include "arena/world.hpp"

namespace coil::replication {

// The answer holds for this long.
inline constexpr float kDangerSeconds = 0.15F;

// Whether the snake's head is near another snake or the border. The snake must be alive.
bool is_in_danger(const arena::World& world, engine::Id snake);

}  // namespace coil::replication
