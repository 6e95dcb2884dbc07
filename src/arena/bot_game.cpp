#include "arena/bot_game.hpp"

namespace coil::arena {

void fill_with_bots(Arena& arena, std::size_t snakes) {
  while (arena.world().snakes.size() < snakes) {
    arena.join({.bot = static_cast<Level>(arena.world().random.below(3))});
  }
}

std::uint32_t play_bot_game(std::uint64_t seed, std::size_t bots, int ticks) {
  Arena arena(Rules{}, bots, seed);
  for (int i = 0; i < ticks; ++i) {
    fill_with_bots(arena, bots);
    arena.tick();
  }
  return arena.hash();
}

}  // namespace coil::arena
