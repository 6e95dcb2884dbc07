#include "arena/bot_game.hpp"
#include "arena/bots/path.hpp"
#include "arena/observe.hpp"
#include "arena/tournament.hpp"
#include "tests/arena/setting.hpp"
#include "tests/property.hpp"

namespace coil::arena {
namespace {

TEST(Bots, ALoneBotFeedsAndKeepsOffTheBorderOfATinyField) {
  testing::for_seeds(12, [](std::uint64_t seed) {
    Rules rules;
    rules.world_area_min = 2;
    rules.world_shape = seed % 2 == 0 ? Shape::kCircle : Shape::kRectangle;
    Arena arena(rules, 1, seed);
    const engine::Id id = arena.join({.bot = static_cast<Level>(seed % kLevelCount)});
    ASSERT_TRUE(run(arena, 120).empty());
    EXPECT_GT(arena.world().snakes[id].mass, 200);
  });
}

TEST(Bots, TurnAwayFromABodyThoughFoodLiesBehindIt) {
  for (const Level level : {Level::kEasy, Level::kMedium, Level::kHard}) {
    Arena arena(bare_rules(), 2, 1);
    put(arena, at(0, 1000), 90, 5000);
    make_snake(arena.world(), {.mass = 10, .bot = level}, {at(-250, 0), 0});
    arena.world().food.add(at(40, 0), 50, 0, UINT32_MAX);
    EXPECT_TRUE(run(arena, 6).empty()) << static_cast<int>(level);
  }
}

TEST(Bots, PredictThePathThatTheirSteeringGives) {
  for (const std::int32_t mass : {10, 5000}) {
    for (const float target : {0.F, 20.F, 100.F, -50.F, -140.F}) {
      Arena arena(bare_rules(), 1, 1);
      const engine::Id id = put(arena, at(0, 0), 30, mass);
      const World& world = arena.world();
      const Steer steer = Steer::towards(degrees(target));
      const PathPredictor predictor(observe(world, id));
      const float step_length =
          world.rules.per_tick(static_cast<float>(world.snakes[id].speed * predictor.step_ticks()));
      PerStep<float> step_lengths;
      step_lengths.fill(step_length);
      const Path path = predictor.path_towards(steer.angle(), step_lengths);

      arena.steer(id, steer);
      for (int step = 0; step < kPathSteps; ++step) {
        for (int tick = 0; tick < predictor.step_ticks(); ++tick) {
          arena.tick();
        }
        const float error = length(world.bodies[id].head() - at(0, 0) - path[step]);
        EXPECT_LT(error, step_length / 2) << mass << " " << target << " " << step;
      }
      EXPECT_EQ(world.snakes[id].heading, predictor.final_heading(steer.angle()));
    }
  }
}

TEST(Bots, EachLevelOutfightsTheOneBelowAndHardOnesKeepOffTheBorder) {
  testing::for_seeds(1, [](std::uint64_t seed) {
    const auto [easy, medium, hard] = play_tournament({seed, 10, 400});
    EXPECT_GT(easy.kills, 0);
    EXPECT_GT(medium.kills_per_death(), easy.kills_per_death());
    EXPECT_GT(hard.kills_per_death(), medium.kills_per_death());
    EXPECT_GE(hard.kills_per_death(), 3 * easy.kills_per_death());
    EXPECT_GT(hard.deaths, 0);
    EXPECT_LT(hard.border_share(), 0.01);
  });
}

TEST(Bodies, HoldTogetherThroughTheTightCoilsOfLongBots) {
  Arena arena({.start_mass = 4000}, 12, 1);
  float longest_link = 0;
  for (int second = 0; second < 240; ++second) {
    fill_with_bots(arena, 12);
    run(arena, 1);
    for (const Body& body : arena.world().bodies.rows()) {
      for (int i = 1; i < body.count; ++i) {
        longest_link = std::max(longest_link, length(body.points[i] - body.points[i - 1]));
      }
    }
  }
  EXPECT_LT(longest_link, 1.5F * Rules{}.spacing_large * engine::kSubunits);
}

TEST(Rules, TheDefaultsAreInRangeAndAgree) {
  const Rules rules;
  EXPECT_FALSE(find_conflict(rules));
  for (const RuleRow& row : kRuleRows) {
    const double value =
        std::visit([&](auto field) { return static_cast<double>(rules.*field); }, row.field);
    EXPECT_GE(value, row.min) << row.key;
    EXPECT_LE(value, row.max) << row.key;
  }
}

TEST(Rules, ASpeedThatCouldTunnelIsAConflict) {
  Rules rules;
  rules.speed_boost = 1000;
  ASSERT_TRUE(find_conflict(rules));
  EXPECT_EQ(find_conflict(rules)->key, "speed_boost");
}

}  // namespace
}  // namespace coil::arena
