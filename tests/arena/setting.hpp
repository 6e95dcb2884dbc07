// Sets up situations in an arena, in world units and degrees.
#pragma once

#include <vector>

#include "arena/arena.hpp"

namespace coil::arena {

// A wide, bare field with no shields, where nothing happens unless a test makes it.
inline Rules bare_rules() {
  Rules rules;
  rules.food_density = 0;
  rules.shield_seconds = 0;
  rules.world_area_min = 150;
  return rules;
}

inline engine::Point at(float x, float y) {
  return {engine::to_subunits(x), engine::to_subunits(y)};
}

inline engine::Angle degrees(float value) {
  return static_cast<engine::Angle>(engine::nearest(value / 180 * engine::kHalfTurn));
}

// The body lies straight behind the head.
inline engine::Id put(Arena& arena, engine::Point head, float heading_degrees,
                      std::int32_t mass = 10) {
  return make_snake(arena.world(), {.mass = mass}, {head, degrees(heading_degrees)});
}

// Returns the deaths on the way.
inline std::vector<Death> run(Arena& arena, float seconds) {
  std::vector<Death> deaths;
  for (int i = 0; i < arena.world().rules.ticks(seconds); ++i) {
    arena.tick();
    deaths.insert(deaths.end(), arena.world().deaths.begin(), arena.world().deaths.end());
  }
  return deaths;
}

struct FoodCount {
  int orbs = 0;
  std::int64_t mass = 0;
};

// Calls visit(chunk, slot, orb) for every orb.
template <class Visit>
void each_orb(const Food& food, const Visit& visit) {
  food.chunks().each([&](engine::Chunk chunk) {
    int slot = 0;
    for (const Orb& orb : food.orbs(chunk)) {
      visit(chunk, slot++, orb);
    }
  });
}

inline FoodCount count_food(const World& world) {
  FoodCount count;
  each_orb(world.food, [&](engine::Chunk /*chunk*/, int /*slot*/, Orb orb) {
    ++count.orbs;
    count.mass += orb.mass;
  });
  return count;
}

}  // namespace coil::arena
