// A whole arena in few enough points to send every second.
#pragma once

#include <string>
#include <vector>

#include "room/room.hpp"

namespace coil::server {

// Places are whole world units, x and then y.
struct WorldMap {
  // Call it on the room's thread, which it blocks for well under a millisecond.
  explicit WorldMap(const room::Room& room);

  std::string json() const;

  arena::Border border;
  std::vector<int> snakes;  // each is its colour, 1 for a person, its count of points, and those
  std::vector<int> orbs;
  engine::ChunkRange chunks;
  std::vector<int> chunk_orbs;  // how many each holds, row by row
  engine::Box tree_bounds;
  std::string tree;         // depth first: 1 for a cell that is split in four, 0 for a leaf
  std::vector<int> spawns;  // each is a place, and 1 if it was the one chosen
};

}  // namespace coil::server
