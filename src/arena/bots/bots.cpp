#include "arena/bots/bots.hpp"

#include <array>

#include "arena/bots/dodging.hpp"
#include "arena/bots/escaping.hpp"
#include "arena/bots/foraging.hpp"
#include "arena/bots/hunting.hpp"
#include "arena/bots/scavenging.hpp"
#include "arena/bots/weaving.hpp"

namespace coil::arena {
namespace {

using engine::kSubunits;

Steer think_easy(const World& world, const Self& self, Bot& bot) {
  // It thinks too seldom to get out of a corner, so it stays out of them.
  const float timidity = 3 * self.turn_radius(self.size.speed, world.rules);
  const Appetite appetite{.reach = 300 * kSubunits, .least_inset = timidity, .boosts = false};
  return dodge(world, self, forage(world, self, bot, appetite), Heads::kStandStill);
}

Steer think_medium(const World& world, const Self& self, Bot& bot) {
  return dodge(world, self, forage(world, self, bot, {.reach = 450 * kSubunits}));
}

Steer think_hard(const World& world, const Self& self, Bot& bot) {
  const Surroundings around(world, self);
  look_for_corpse(world, self, bot);
  std::optional<Steer> wish = escape(world, self, around, bot);
  if (!wish) wish = hunt(world, self, around, bot);
  if (!wish && bot.corpse) wish = race_to(*bot.corpse, world, self);
  const Appetite appetite{.reach = 300 * kSubunits,
                          .least_inset = static_cast<float>(self.snake.radius + 50 * kSubunits),
                          .rivals = around.rivals()};
  if (!wish) wish = forage(world, self, bot, appetite);
  return weave(world, self, around, *wish, bot.hunt.prey);
}

struct Mind {
  float think_seconds;  // between thoughts: the reaction time that makes a bot beatable
  Steer (*think)(const World&, const Self&, Bot&);
};

constexpr std::array<Mind, kLevelCount> kMinds{
    {{0.5F, think_easy}, {0.2F, think_medium}, {0.135F, think_hard}}};

}  // namespace

void steer_bots(World& world) {
  for (const engine::Id id : world.bots.ids()) {
    Bot& bot = world.bots[id];
    const Mind& mind = kMinds[static_cast<std::size_t>(bot.level)];
    if ((world.tick + id.index) % world.rules.ticks(mind.think_seconds) != 0) continue;
    Snake& snake = world.snakes[id];
    const Self self{id, snake, world.bodies[id].head(), size_of(snake.mass, world.rules)};
    snake.steer = mind.think(world, self, bot);
  }
}

}  // namespace coil::arena
