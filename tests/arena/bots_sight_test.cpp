// Bots see no more than a player does.
#include "arena/bot_game.hpp"
#include "arena/bots/bots.hpp"
#include "arena/systems/crowding.hpp"
#include "arena/systems/indexing.hpp"
#include "tests/arena/setting.hpp"
#include "tests/property.hpp"

namespace coil::arena {
namespace {

// Rich orbs along each side of a square round the head, and on each side a snake that faces it.
void besiege(World& world, engine::Point head, std::int32_t distance) {
  for (int side = 0; side < 4; ++side) {
    const auto outward = static_cast<engine::Angle>(side * engine::kQuarterTurn);
    const engine::Point middle = head + engine::direction(outward) * static_cast<float>(distance);
    // Laying out would bend a body near the border, perhaps into view.
    const engine::Id id = make_snake(
        world, {.mass = 40}, {middle, static_cast<engine::Angle>(outward + engine::kHalfTurn)});
    world.snakes[id].shield_ticks = 0;
    Body& body = world.bodies[id];
    for (int i = 0; i < body.count; ++i) {
      body.points[i] = middle + engine::direction(outward) * (i * 15.F * engine::kSubunits);
    }
    for (int i = -2; i <= 2; ++i) {
      const engine::Vec along = engine::direction(outward + engine::kQuarterTurn);
      const engine::Point place = middle + along * (static_cast<float>(i * distance) / 3);
      if (world.bounds.contains(place)) world.food.add(place, 500, 0, UINT32_MAX);
    }
  }
}

// Every secret of every snake.
void scramble_secrets(World& world, engine::Id except) {
  world.random.next();
  for (const engine::Id id : world.snakes.ids()) {
    world.lives[id] = {
        .pending_death = Cause::kLeft, .born_tick = world.random.next(), .kills = 99};
    if (id != except && world.bots.has(id)) world.bots[id] = {Level::kEasy, engine::Random()};
  }
}

// All that a bot makes of a frozen world in a second, with a new route to choose.
auto decisions(World world, engine::Id id) {
  const Bot bot = world.bots[id];
  world.bots = {};
  world.bots.add(id, bot).reroute_tick = 0;
  world.tick += world.rules.tick_rate - world.tick % world.rules.tick_rate;
  index_bodies(world);
  rebuild_crowd_index(world);
  std::vector<std::tuple<Steer, engine::Point, std::optional<engine::Point>, Hunt>> made;
  for (int i = 0; i < world.rules.tick_rate; ++i, ++world.tick) {
    steer_bots(world);
    const Bot& now = world.bots[id];
    made.emplace_back(world.snakes[id].steer, now.waypoint, now.corpse, now.hunt);
  }
  return made;
}

TEST(Bots, DecideByWhatIsInViewAndNothingElse) {
  testing::for_seeds(6, [](std::uint64_t seed) {
    Rules rules{.start_mass = 300};
    // A view so short that every kind of looking would reach past it.
    if (seed % 2 == 0) rules.view_small = rules.view_large = 300;
    Arena arena(rules, 40, seed);
    fill_with_bots(arena, 30);
    run(arena, 8);

    const World& world = arena.world();
    std::array<int, kLevelCount> swayed{};
    for (const engine::Id id : world.bots.ids()) {
      const engine::Point head = world.bodies[id].head();
      const std::int32_t view = size_of(world.snakes[id].mass, rules).view;
      const auto usual = decisions(world, id);

      World outside = world;
      besiege(outside, head, view + 2 * engine::kSubunits);
      scramble_secrets(outside, id);
      EXPECT_TRUE(decisions(outside, id) == usual) << "bot " << id.index;

      World inside = world;
      besiege(inside, head, 250 * engine::kSubunits);
      if (decisions(inside, id) != usual) ++swayed[static_cast<int>(world.bots[id].level)];
    }
    EXPECT_GT(std::ranges::min(swayed), 0);
  });
}

}  // namespace
}  // namespace coil::arena
