#include "arena/systems/power_ups.hpp"

#include <gtest/gtest.h>

#include "arena/room_rules.hpp"
#include "tests/arena/setting.hpp"

namespace coil::arena {
namespace {

// Few grow by themselves on so wide a field, and none on the snakes' short way.
class PowerUps : public ::testing::Test {
 protected:
  static Rules rules() {
    Rules rules = bare_rules();
    rules.power_ups = true;
    rules.power_up_density = 0.05F;
    return rules;
  }

  // A snake at the origin that heads east, and has just taken this power.
  engine::Id holder_of(Power power, std::int32_t mass = 10) {
    const engine::Id id = put(arena, at(0, 0), 0, mass);
    add_power_up(world, {power, 0, 1000}, at(20, 0));
    arena.tick();
    EXPECT_TRUE(world.snakes[id].has(power));
    return id;
  }

  Arena arena{rules(), 4, 1};
  World& world = arena.world();
};

TEST_F(PowerUps, GoToOneOfTwoHeadsAndEndOnTime) {
  const engine::Id near = put(arena, at(0, 0), 0);
  const engine::Id far = put(arena, at(0, 45), 0);
  add_power_up(world, {Power::kMagnet, 0, 1000}, at(6, 15));
  arena.tick();
  ASSERT_EQ(world.pickups.size(), 1);
  EXPECT_FALSE(world.snakes[far].has(Power::kMagnet));
  run(arena, 11.9F);
  EXPECT_TRUE(world.snakes[near].has(Power::kMagnet));
  run(arena, 0.2F);
  EXPECT_FALSE(world.snakes[near].has(Power::kMagnet));
}

TEST_F(PowerUps, AMagnetReachesOrbsThatAMouthDoesNot) {
  const engine::Id id = holder_of(Power::kMagnet);
  const engine::Id plain = put(arena, at(0, 1000), 0);
  world.food.add(at(100, 140), 5, 0, 1000);
  world.food.add(at(100, 1140), 5, 0, 1000);
  run(arena, 1);
  EXPECT_EQ(world.snakes[id].mass, 15);
  EXPECT_EQ(world.snakes[plain].mass, 10);
}

TEST_F(PowerUps, DoubleFoodFeedsTwice) {
  const engine::Id id = holder_of(Power::kDoubleFood);
  world.food.add(at(100, 0), 7, 0, 1000);
  run(arena, 1);
  EXPECT_EQ(world.snakes[id].mass, 24);
}

TEST_F(PowerUps, FreeBoostStartsAMomentLateCostsNothingAndWorksForTheSmallest) {
  const engine::Id id = holder_of(Power::kFreeBoost);
  arena.steer(id, {0, true});
  run(arena, 0.3F);
  EXPECT_FALSE(world.snakes[id].boosting);
  run(arena, 5);
  EXPECT_TRUE(world.snakes[id].boosting);
  EXPECT_EQ(world.snakes[id].mass, 10);
  EXPECT_EQ(world.snakes[id].stamina, kFullStamina);
  give_power(world.snakes[id], Power::kFreeBoost, world.rules);
  arena.tick();
  EXPECT_TRUE(world.snakes[id].boosting);
  run(arena, 6);
  EXPECT_FALSE(world.snakes[id].boosting);
}

TEST_F(PowerUps, AShieldPassesThroughBodiesButNotTheBorder) {
  const engine::Id id = holder_of(Power::kShield);
  put(arena, at(150, 300), 90, 2000);
  EXPECT_TRUE(run(arena, 2).empty());
  for (engine::Point& point : world.bodies[id].points) {
    point.x += world.border.half_width;
  }
  EXPECT_EQ(run(arena, 0.1F).at(0).cause, Cause::kBorder);
}

TEST_F(PowerUps, AWideViewNarrowsBackWithoutAJump) {
  const engine::Id id = holder_of(Power::kWideView);
  const Size size = size_of(10, world.rules);
  std::int32_t view = view_of(world.snakes[id], size, world.rules);
  EXPECT_GT(view, size.view * 7 / 5);
  while (view > size.view) {
    arena.tick();
    const std::int32_t before = std::exchange(view, view_of(world.snakes[id], size, world.rules));
    ASSERT_LT(before - view, size.view / 100);
  }
}

TEST_F(PowerUps, GrowToTheirDensityAndVanishWhenTurnedOff) {
  world.rules.power_up_density = 0.3F;
  run(arena, 30);
  EXPECT_NEAR(world.props.all<PowerUp>().size(), 0.3 * 150, 8);
  world.rules.power_ups = false;
  arena.tick();
  EXPECT_EQ(world.props.all<PowerUp>().size(), 0);
}

TEST(PowerUpsAndBots, EveryLevelTakesThem) {
  for (const Level level : {Level::kEasy, Level::kMedium, Level::kHard}) {
    Rules rules = bare_rules();
    rules.power_ups = true;
    Arena arena(rules, 1, 1);
    const engine::Id id = make_snake(arena.world(), {.mass = 10, .bot = level}, {at(0, 0), 0});
    add_power_up(arena.world(), {Power::kWideView, 0, 1000}, at(200, 350));
    run(arena, 4);
    EXPECT_TRUE(arena.world().snakes[id].has(Power::kWideView)) << static_cast<int>(level);
  }
}

TEST(RoomRules, LieWithinTheServersRangesAndEveryPresetCanBePlayed) {
  for (const RoomRule& rule : kRoomRules) {
    const RuleRow* row = find_rule(rule.key);
    ASSERT_NE(row, nullptr) << rule.key;
    EXPECT_TRUE(rule.min >= row->min && rule.max <= row->max) << rule.key;
    EXPECT_EQ(with_values({}, {{std::string(rule.key), value_of({}, *row)}}), Rules{}) << rule.key;
  }
  for (const std::string_view preset : std::span(kPresets).subspan(1)) {
    RuleValues values;
    for (const PresetValue& one : kPresetValues) {
      if (one.preset == preset) values[std::string(one.key)] = one.value;
    }
    EXPECT_NE(with_values({}, values), Rules{}) << preset;
    EXPECT_FALSE(find_conflict(with_values({}, values))) << preset;
  }
}

}  // namespace
}  // namespace coil::arena
