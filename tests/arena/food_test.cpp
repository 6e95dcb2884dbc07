#include "tests/arena/setting.hpp"
#include "tests/property.hpp"

namespace coil::arena {
namespace {

using engine::Id;

constexpr std::uint32_t kNever = UINT32_MAX;

TEST(Food, ADeadSnakeLeavesTheShareOfItsMassThatTheRulesSay) {
  Rules rules = bare_rules();
  rules.corpse_share = 0.25F;
  Arena arena(rules, 1, 1);
  arena.remove(put(arena, at(0, 0), 0, 400));
  arena.tick();
  EXPECT_EQ(count_food(arena.world()).mass, 100);
}

TEST(Food, AnOrbIsDrawnInFromWithinReachOnly) {
  Arena arena(bare_rules(), 1, 1);
  const Id id = put(arena, {}, 0);
  arena.world().food.add(at(100, 36), 1, 0, kNever);
  arena.world().food.add(at(100, -40), 2, 0, kNever);
  run(arena, 1);
  EXPECT_EQ(arena.world().snakes[id].mass, 11);
  EXPECT_EQ(count_food(arena.world()).mass, 2);
}

// The masses of the snakes above and below an orb at `orb_y`, which both reach on the same tick.
std::pair<int, int> race_for_an_orb(float orb_y, bool upper_joins_first) {
  Arena arena(bare_rules(), 2, 1);
  const Id first = put(arena, at(0, upper_joins_first ? -20 : 20), 0);
  const Id second = put(arena, at(0, upper_joins_first ? 20 : -20), 0);
  arena.world().food.add(at(6, orb_y), 5, 0, kNever);
  arena.tick();
  EXPECT_EQ(count_food(arena.world()).orbs, 0);
  const auto& snakes = arena.world().snakes;
  return {snakes[upper_joins_first ? first : second].mass,
          snakes[upper_joins_first ? second : first].mass};
}

TEST(Food, OfTwoMouthsTheNearerEatsTheOrbWhoeverJoinedFirst) {
  EXPECT_EQ(race_for_an_orb(4, true), std::pair(10, 15));
  EXPECT_EQ(race_for_an_orb(4, false), std::pair(10, 15));
  const auto tie = race_for_an_orb(0, true);
  EXPECT_EQ(tie.first + tie.second, 25);
  EXPECT_EQ(race_for_an_orb(0, false), tie);
}

TEST(Food, ASearchOfPlacesMissesNoOrbInItsBox) {
  testing::for_seeds(30, [](std::uint64_t seed) {
    engine::Random random(seed);
    Food food(engine::Box::around({}, engine::kChunkSize));
    const auto somewhere = [&] {
      return engine::Point{random.between(-40'000, 40'000), random.between(-40'000, 40'000)};
    };
    for (int count = random.below(1500); count > 0; --count) {
      food.add(somewhere(), 1, 0, kNever);
      const engine::Chunk chunk = food.chunks().clamp(engine::Chunk::at(somewhere()));
      if (const int orbs = std::ssize(food.orbs(chunk)); orbs > 0 && random.chance(0.4F)) {
        food.remove(chunk, random.below(orbs), OrbEvent::kEaten);
      }
    }
    for (int search = 0; search < 30; ++search) {
      const auto box = engine::Box::around(somewhere(), random.below(20'000));
      std::vector<std::tuple<engine::Chunk, int, engine::Point>> expected;
      decltype(expected) found;
      each_orb(food, [&](engine::Chunk chunk, int slot, Orb orb) {
        if (box.contains(orb.place(chunk))) expected.emplace_back(chunk, slot, orb.place(chunk));
      });
      food.visit_places(box, [&](engine::Chunk chunk, int slot, engine::Point place) {
        if (box.contains(place)) found.emplace_back(chunk, slot, place);
      });
      ASSERT_TRUE(found == expected);
    }
  });
}

TEST(Food, MassIsNeitherMadeNorLostInAFeedingFrenzy) {
  testing::for_seeds(10, [](std::uint64_t seed) {
    engine::Random random(seed);
    Rules rules = bare_rules();
    rules.shield_seconds = 30;
    Arena arena(rules, 20, seed);
    World& world = arena.world();
    const auto somewhere = [&] {
      return engine::Point{random.between(-20'000, 20'000), random.between(-20'000, 20'000)};
    };
    // More than the chunks hold.
    for (int i = 0; i < 1000; ++i) {
      world.food.add(somewhere(), 3, 0, kNever);
    }
    for (int i = 0; i < 20; ++i) {
      put(arena, somewhere(), static_cast<float>(18 * i));
    }
    run(arena, 2);
    std::int64_t eaten = 0;
    for (const Snake& snake : world.snakes.rows()) {
      eaten += snake.mass - 10;
    }
    EXPECT_GT(eaten, 300);
    EXPECT_EQ(eaten + count_food(world).mass, 3000);
  });
}

TEST(Food, ABodyTurnsToOrbsOfItsColourInProportionToItsMass) {
  for (const int mass : {10, 1000, 50'000}) {
    Arena arena(bare_rules(), 1, 1);
    arena.remove(make_snake(arena.world(), {.mass = mass, .hue = 77}, {}));
    arena.tick();
    EXPECT_EQ(count_food(arena.world()).mass, mass * 7 / 10);
    each_orb(arena.world().food, [](engine::Chunk, int, Orb orb) { EXPECT_EQ(orb.hue, 77U); });
  }
}

TEST(Food, DroppedOrbsExpire) {
  Arena arena(bare_rules(), 1, 1);
  arena.remove(put(arena, {}, 0, 1000));
  run(arena, 29);
  EXPECT_EQ(count_food(arena.world()).mass, 700);
  run(arena, 33);
  EXPECT_EQ(count_food(arena.world()).orbs, 0);
}

TEST(Food, IsKeptAtItsDensityInsideTheBorderAsItExpires) {
  for (const Shape shape : {Shape::kCircle, Shape::kRectangle}) {
    Rules rules;
    rules.world_shape = shape;
    rules.world_area_min = 50;
    rules.food_lifetime_seconds = 10;
    Arena arena(rules, 100, 1);
    for (const float seconds : {1.0F, 40.0F}) {
      run(arena, seconds);
      EXPECT_NEAR(count_food(arena.world()).orbs, 50 * 60, 150);
    }
    std::array<int, 4> by_mass{};
    each_orb(arena.world().food, [&](engine::Chunk chunk, int /*slot*/, Orb orb) {
      ASSERT_GT(arena.world().border.inset(orb.place(chunk)), 0);
      ++by_mass.at(orb.mass);
    });
    EXPECT_EQ(by_mass[0], 0);
    EXPECT_GT(by_mass[3], 100);
  }
}

}  // namespace
}  // namespace coil::arena
