// A round area in which a mode wants the snakes to be, such as a hill. Bots head for it.
#pragma once

#include <cstdint>

#include "engine/geometry.hpp"

namespace coil::arena {

struct Goal {
  // How far inside it a point is; negative outside.
  float inset(engine::Point p) const { return static_cast<float>(radius) - length(p - centre); }

  engine::Point centre;
  std::int32_t radius = 0;
};

}  // namespace coil::arena
