#include "arena/bot_game.hpp"

namespace coil::arena {

void fill_with_bots(Arena& arena, std::size_t snakes) {
  while (arena.world().snakes.size() < snakes) {
    arena.join({.bot = static_cast<Level>(arena.world().random.below(3))});
  }
}

}  // namespace coil::arena
