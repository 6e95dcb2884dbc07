// What a bot knows of its own snake while it thinks.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

struct Self {
  engine::Id id;
  const Snake& snake;
  engine::Point head;
  Size size;

  // The square out to `reach`, but never more than a player's view. All looking goes through it.
  engine::Box sight(std::int32_t reach = engine::kMaxCoordinate) const {
    return engine::Box::around(head, std::min(reach, size.view));
  }

  // Of its tightest circle, at a speed in subunits a second.
  float turn_radius(std::int32_t speed, const Rules& rules) const {
    return rules.per_tick(static_cast<float>(speed)) * engine::kAnglesPerRadian /
           static_cast<float>(size.turn);
  }

  // Far enough ahead to see a sharp turn through, which takes a giant much longer.
  int foresight_ticks(const Rules& rules) const {
    return std::max(rules.ticks(0.8F), engine::kHalfTurn * 3 / 4 / size.turn);
  }

  // Whether it could boost, and has at least this share of its stamina.
  bool fresh(float share, const Rules& rules) const {
    return can_boost(snake, rules) && static_cast<float>(snake.stamina) >= share * kFullStamina;
  }
};

}  // namespace coil::arena
