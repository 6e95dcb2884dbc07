#include "arena/systems/bot_steering.hpp"

#include "arena/bots/policy.hpp"
#include "arena/observe.hpp"

namespace coil::arena {

namespace {

// It writes only the bot's own memory and steering, which no other bot can observe.
void steer_bot(World& world, engine::Id id, Bot& bot) {
  const Policy& policy = policy_of(bot.level);
  const int interval = world.rules.ticks(policy.interval_seconds) * world.bot_slowdown;
  // Adding the index spreads the bots' decisions over the ticks.
  if ((world.tick + id.index) % interval != 0) return;
  world.snakes[id].steer = policy.decide(observe(world, id), bot);
}

}  // namespace

void steer_bots(World& world) {
  if (world.rules.paused) return;
  for_each_batch(world.workers, world.bots.size(), [&](const engine::Batch& batch) {
    for (std::size_t row = batch.first; row < batch.end; ++row) {
      steer_bot(world, world.bots.ids()[row], world.bots.rows()[row]);
    }
  });
}

}  // namespace coil::arena
