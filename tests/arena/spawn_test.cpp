#include "tests/arena/setting.hpp"
#include "tests/property.hpp"

namespace coil::arena {
namespace {

using engine::Id;

TEST(Spawns, OfTenThousandInACrowdNoneDiesOrKillsInItsShieldOrFacesANearBorder) {
  Rules rules;
  rules.world_area_per_snake = 0.05F;
  rules.food_density = 0;
  rules.corpse_share = 0;
  rules.start_mass = 60;
  Arena arena(rules, 300, 1);
  const World& world = arena.world();
  const auto shield_ticks = static_cast<std::uint32_t>(rules.ticks(rules.shield_seconds));
  std::vector<std::uint32_t> born(300);

  int collisions = 0;
  for (int spawns = 0; spawns < 10'000;) {
    for (; world.snakes.size() < 300; ++spawns) {
      const Id id = arena.join({});
      born[id.index] = world.tick;
      const engine::Vec ahead =
          engine::direction(world.snakes[id].heading) * 600 * engine::kSubunits;
      ASSERT_GT(world.border.inset(world.bodies[id].head() + ahead), 0);
    }
    arena.tick();
    for (const Death& death : world.deaths) {
      ASSERT_GE(death.ticks_lived, shield_ticks);
      if (!death.killer) continue;
      ASSERT_GE(world.tick - born[death.killer.index], shield_ticks);
      ++collisions;
    }
  }
  EXPECT_GT(collisions, 5000);
}

// Of 2,000 spawns: how many are near a small snake, and how many near a large one.
std::array<int, 2> spawns_near_two_snakes(int candidates) {
  Rules rules;
  rules.spawn_candidates = candidates;
  rules.world_area_min = 4;
  rules.segments_large = rules.segments_small;
  rules.spacing_large = rules.spacing_small;
  Arena arena(rules, 2, 1);
  const std::array heads{at(-400, 0), at(400, 0)};
  put(arena, heads[0], 90, 10);
  put(arena, heads[1], 90, 20'000);
  std::array<int, 2> near{};
  for (int i = 0; i < 2000; ++i) {
    const engine::Point place = find_spawn(arena.world(), 10).head;
    for (const int snake : {0, 1}) {
      if (length(place - heads[snake]) < 550 * engine::kSubunits) ++near[snake];
    }
  }
  return near;
}

TEST(Spawns, KeepAwayFromSnakesAndFromLargeOnesMost) {
  const auto [near_small, near_large] = spawns_near_two_snakes(8);
  EXPECT_LT(near_small, spawns_near_two_snakes(1)[0]);
  EXPECT_LT(near_large, near_small / 2);
}

TEST(Spawns, RarelyLayALongBodyAcrossAnother) {
  Arena arena({.start_mass = 460}, 200, 1);
  const World& world = arena.world();
  int crossing = 0;
  for (int i = 0; i < 200; ++i) {
    const Id id = arena.join({});
    crossing += std::ranges::any_of(
                    world.snakes.ids(),
                    [&](Id other) {
                      return other != id &&
                             std::ranges::any_of(world.bodies[id].segments(), [&](engine::Point a) {
                               return std::ranges::any_of(
                                   world.bodies[other].segments(), [&](engine::Point b) {
                                     return length(a - b) < 44 * engine::kSubunits;
                                   });
                             });
                    })
                    ? 1
                    : 0;
  }
  EXPECT_LT(crossing, 20);
}

TEST(Spawns, LieInsideTheBorderHoweverLong) {
  testing::for_seeds(300, [](std::uint64_t seed) {
    Rules rules;
    rules.world_shape = seed % 2 == 0 ? Shape::kCircle : Shape::kRectangle;
    rules.start_giant_share = 1;
    Arena arena(rules, 1, seed);
    const Body& body = arena.world().bodies[arena.join({})];
    ASSERT_EQ(body.count, 400);
    for (const engine::Point point : body.segments()) {
      ASSERT_GT(arena.world().border.inset(point), 0);
    }
  });
}

TEST(World, GrowsAtOnceWithItsPopulationAndShrinksSlowly) {
  Arena arena(Rules{}, 200, 1);
  const auto radius = [&] { return engine::to_units(arena.world().border.half_height); };
  const auto radius_for = [](double area) { return std::sqrt(area * 1e6 / std::numbers::pi); };
  EXPECT_NEAR(radius(), radius_for(7), 1);

  for (int i = 0; i < 200; ++i) {
    arena.remove(arena.join({}));
  }
  EXPECT_NEAR(radius(), radius_for(200 * 1.1), 1);
  run(arena, 10);
  EXPECT_NEAR(radius(), radius_for(200 * 1.1) - 10 * 8, 2);
}

TEST(World, NeverOutgrowsItsBoundsWhenTheRulesChange) {
  Arena arena(Rules{}, 10, 1);
  World& world = arena.world();
  world.rules.world_area_min = 2000;
  world.rules.world_shape = Shape::kRectangle;
  arena.tick();
  EXPECT_EQ(world.border.shape, Shape::kRectangle);
  EXPECT_NEAR(world.border.half_width, world.bounds.high.x, 2);
  EXPECT_LE(world.border.half_height, world.bounds.high.y);
}

}  // namespace
}  // namespace coil::arena
