#include "arena/systems/bot_steering.hpp"

#include "arena/bots/policy.hpp"
#include "arena/observe.hpp"

namespace coil::arena {

void steer_bots(World& world) {
  for (std::size_t row = 0; row < world.bots.size(); ++row) {
    const engine::Id id = world.bots.ids()[row];
    Bot& bot = world.bots.rows()[row];
    const Policy& policy = policy_of(bot.level);
    // Adding the index spreads the bots' decisions over the ticks.
    if ((world.tick + id.index) % world.rules.ticks(policy.interval_seconds) != 0) continue;
    world.snakes[id].steer = policy.decide(observe(world, id), bot);
  }
}

}  // namespace coil::arena
