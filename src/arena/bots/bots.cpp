#include "arena/bots/bots.hpp"

#include "arena/bots/dodging.hpp"
#include "arena/bots/foraging.hpp"

namespace coil::arena {
namespace {

// About a person's reaction time. It is what makes a bot beatable.
constexpr float kThinkSeconds = 0.2F;

}  // namespace

void steer_bots(World& world) {
  const std::uint32_t period = world.rules.ticks(kThinkSeconds);
  for (const engine::Id id : world.bots.ids()) {
    if ((world.tick + id.index) % period != 0) continue;
    Snake& snake = world.snakes[id];
    const Self self{id, snake, world.bodies[id].head(), size_of(snake.mass, world.rules)};
    snake.steer = dodge(world, self, forage(world, self, world.bots[id]));
  }
}

}  // namespace coil::arena
