// Keeps the quadtree of where the snakes are, and asks it where there is room.
#pragma once

#include "arena/world.hpp"

namespace coil::arena {

// Rebuilds the quadtree, once a second.
void rebuild_crowd_index(World& world);

// Adds a new snake to it at once, or all who join within a second would pick the same gap.
void add_to_crowd(World& world, engine::Id id);

struct Crowding {
  float pressure = 0;     // 0 with nobody near; about 1 right beside a small snake, more by a giant
  bool occupied = false;  // a body is on the very spot
};

Crowding crowding_at(const World& world, engine::Point place);

}  // namespace coil::arena
