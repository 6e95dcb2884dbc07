// Keeps the crown on the heaviest snake.
#pragma once

#include <tuple>

#include "arena/world.hpp"

namespace coil::arena {

// Once a second, so that two close rivals do not make the crown and the leaderboard flicker.
inline bool is_ranking_tick(const World& world) {
  return world.tick == 1 || world.tick % world.rules.tick_rate == 0;
}

using RankKey = std::tuple<std::int32_t, std::uint32_t, std::uint32_t>;

// The least comes first: the heavier, and then the older.
inline RankKey rank_of(const World& world, engine::Id snake) {
  return {-world.snakes[snake].mass, world.lives[snake].born_tick, snake.index};
}

// Null while nobody leads.
engine::Id crowned_snake(const World& world);
// With a null id, nobody has the crown.
void give_crown(World& world, engine::Id snake);

void crown_leader(World& world);

}  // namespace coil::arena
