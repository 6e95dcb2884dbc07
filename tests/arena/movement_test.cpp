#include "tests/arena/setting.hpp"
#include "tests/property.hpp"

namespace coil::arena {
namespace {

using engine::Id;
using engine::to_units;

float speed_of(std::int32_t mass, bool boost, int tick_rate) {
  Rules rules = bare_rules();
  rules.tick_rate = tick_rate;
  Arena arena(rules, 1, 1);
  const Id id = put(arena, {}, 0, mass);
  arena.steer(id, {0, boost});
  run(arena, 1);
  const engine::Point start = arena.world().bodies[id].head();
  run(arena, 1);
  return length(arena.world().bodies[id].head() - start) / engine::kSubunits;
}

TEST(Movement, SpeedsAreTheRulesAtAnyTickRate) {
  for (const int tick_rate : {15, 30, 60}) {
    EXPECT_NEAR(speed_of(10, false, tick_rate), 180, 1);
    EXPECT_NEAR(speed_of(20'000, false, tick_rate), 230, 1);
    EXPECT_NEAR(speed_of(500, true, tick_rate), 440, 1);
  }
}

TEST(Movement, TheHeadTurnsTheShortWayAtItsTurnRate) {
  for (const auto& [mass, radians_a_second] : {std::pair(10, 4.0), std::pair(20'000, 1.0)}) {
    Arena arena(bare_rules(), 1, 1);
    const Id id = put(arena, {}, 0, mass);
    arena.steer(id, Steer::towards(degrees(200)));
    run(arena, 0.5F);
    const float turned =
        static_cast<float>(engine::turn_between(0, arena.world().snakes[id].heading));
    EXPECT_NEAR(turned / engine::kAnglesPerRadian, -radians_a_second / 2, 0.01);
  }
}

TEST(Size, GrowsEverMoreSlowlyBetweenItsLimits) {
  const Rules rules;
  EXPECT_EQ(size_of(10, rules).segments, 10);
  EXPECT_EQ(to_units(size_of(10, rules).radius), 15);
  EXPECT_EQ(size_of(kMaxMass, rules).segments, 400);
  EXPECT_EQ(to_units(size_of(kMaxMass, rules).radius), 70);
  EXPECT_EQ(to_units(size_of(kMaxMass, rules).view), 2000);
  int last_gain = INT32_MAX;
  for (int mass = 10; mass < 18'000; mass += 2000) {
    const int gain = size_of(mass + 2000, rules).radius - size_of(mass, rules).radius;
    EXPECT_GT(gain, 0);
    EXPECT_LT(gain, last_gain);
    last_gain = gain;
  }
}

TEST(Body, StaysEvenlySpacedAndIsNeverPushedUnderAnySteering) {
  testing::for_seeds(30, [](std::uint64_t seed) {
    engine::Random random(seed);
    Rules rules = bare_rules();
    rules.tick_rate = random.between(15, 60);
    rules.boost_cost = 0;
    Arena arena(rules, 1, 1);
    const Id id = put(arena, {}, 0, random.between(11, 600));
    Snake snake = arena.world().snakes[id];
    Body body = arena.world().bodies[id];
    const auto spacing = static_cast<float>(size_of(snake.mass, rules).spacing);

    for (int tick = 0; tick < 600; ++tick) {
      if (random.chance(0.1F)) snake.steer = Steer::towards(random.next());
      if (random.chance(0.05F)) snake.steer.boost = !snake.steer.boost;
      const Body before = body;
      step(snake, body, rules);
      for (int i = 1; i < body.count; ++i) {
        ASSERT_NEAR(length(body.points[i] - body.points[i - 1]) / spacing, 1, 0.08) << i;
        ASSERT_GE(dot(body.points[i] - before.points[i], before.points[i - 1] - before.points[i]),
                  0);
      }
    }
  });
}

TEST(Body, GrowsFromTheTailWithoutAJump) {
  Arena arena(bare_rules(), 1, 1);
  const Id id = put(arena, {}, 0);
  const engine::Point tail = arena.world().bodies[id].tail();
  feed(arena.world().snakes[id], 100);
  arena.tick();
  EXPECT_GT(arena.world().bodies[id].count, 25);
  EXPECT_EQ(arena.world().bodies[id].tail(), tail);
}

// Holds the head on a circle about the origin.
Steer orbit(const Body& body, float radius) {
  const engine::Vec out = to_units(body.head());
  const float inward = std::clamp((length(out) - radius) / 200, -0.6F, 0.6F);
  return Steer::towards(engine::angle_of(out) + engine::kQuarterTurn +
                        engine::nearest(inward * engine::kAnglesPerRadian));
}

TEST(Body, TheLargestSnakeHoldsARingRoundASmallOneForTenSecondsAndThenClosesIt) {
  Arena arena(bare_rules(), 2, 1);
  World& world = arena.world();
  const Id giant = put(arena, at(400, 0), 90, 20'000);
  const auto circle = [&](float radius, float seconds, Id prey) {
    for (int tick = 0; tick < world.rules.ticks(seconds) && world.deaths.empty(); ++tick) {
      arena.steer(giant, orbit(world.bodies[giant], radius));
      if (prey)
        arena.steer(prey, Steer::towards(world.snakes[prey].heading + engine::kQuarterTurn));
      arena.tick();
    }
  };
  circle(400, 12, {});
  const Id prey = put(arena, at(45, 0), 90);
  circle(400, 10, prey);
  ASSERT_TRUE(world.deaths.empty());

  // There is no way out: the body covers every bearing from the centre.
  std::array<bool, 32> covered{};
  for (const engine::Point point : world.bodies[giant].segments()) {
    if (length(to_units(point)) < 450) covered[engine::angle_of(to_units(point)) / 2048] = true;
  }
  EXPECT_EQ(std::ranges::count(covered, false), 0);

  circle(235, 60, prey);
  ASSERT_EQ(world.deaths.size(), 1);
  EXPECT_EQ(world.deaths[0].victim, prey);
  EXPECT_EQ(world.deaths[0].killer, giant);
}

float tail_distance_in_a_coil(float tightening, int tick_rate) {
  Rules rules = bare_rules();
  rules.tightening = tightening;
  rules.tick_rate = tick_rate;
  Arena arena(rules, 1, 1);
  const Id id = put(arena, at(400, 0), 90, 3000);
  for (int tick = 0; tick < rules.ticks(40); ++tick) {
    arena.steer(id, orbit(arena.world().bodies[id], 400));
    arena.tick();
  }
  const Body& body = arena.world().bodies[id];
  return length(to_units(body.head())) - length(to_units(body.tail()));
}

TEST(Body, CoilsTightenAsTheSettingSaysWhateverTheTickRate) {
  EXPECT_NEAR(tail_distance_in_a_coil(0, 30), 0, 2);
  const float usual = tail_distance_in_a_coil(0.2F, 30);
  EXPECT_GT(usual, 15);
  EXPECT_GT(tail_distance_in_a_coil(0.5F, 30), 2 * usual);
  EXPECT_NEAR(tail_distance_in_a_coil(0.2F, 60), usual, 2);
}

TEST(Body, NeverPullsItselfIntoAKnot) {
  for (const int mass : {500, 3000, 20'000}) {
    Arena arena(bare_rules(), 1, 1);
    const Id id = put(arena, {}, 0, mass);
    for (int tick = 0; tick < 3600; ++tick) {
      arena.steer(id, Steer::towards(arena.world().snakes[id].heading + engine::kQuarterTurn));
      arena.tick();
    }
    const Body& body = arena.world().bodies[id];
    const auto radius = static_cast<float>(arena.world().snakes[id].radius);
    for (int i = 2; i < body.count; ++i) {
      const engine::Vec ahead = body.points[i - 2] - body.points[i - 1];
      const engine::Vec behind = body.points[i - 1] - body.points[i];
      const int turn =
          std::abs(engine::turn_between(engine::angle_of(behind), engine::angle_of(ahead)));
      ASSERT_GT(length(ahead) * engine::kAnglesPerRadian,
                0.8F * radius * taper(i - 1, body.count) * static_cast<float>(turn))
          << mass << " " << i;
    }
  }
}

TEST(Body, HoldsTogetherThroughLongSpellsOfHardTurning) {
  testing::for_seeds(12, [](std::uint64_t seed) {
    engine::Random random(seed);
    Rules rules = bare_rules();
    rules.tick_rate = 15 << random.below(3);
    rules.tightening = std::array{0.0F, 0.2F, 0.2F, 1.0F}[seed % 4];
    rules.boost_cost = 0;
    Arena arena(rules, 1, 1);
    const Id id = put(arena, {}, 0, random.between(2000, 20'000));
    Snake snake = arena.world().snakes[id];
    Body body = arena.world().bodies[id];
    const auto spacing = static_cast<float>(size_of(snake.mass, rules).spacing);

    for (int spell = 0; spell < 20; ++spell) {
      const int turn = random.chance(0.8F) ? engine::kQuarterTurn : -engine::kQuarterTurn;
      const bool boost = random.chance(0.4F);
      for (int tick = random.below(rules.ticks(15)); tick > 0; --tick) {
        snake.steer = Steer::towards(snake.heading + turn, boost);
        step(snake, body, rules);
      }
      for (int i = 1; i < body.count; ++i) {
        ASSERT_LT(length(body.points[i] - body.points[i - 1]), 1.3F * spacing) << i;
      }
    }
  });
}

TEST(Boost, CostsStaminaAndMassAndDropsPartOfTheMass) {
  Arena arena(bare_rules(), 1, 1);
  const Id id = put(arena, {}, 0, 500);
  arena.steer(id, {0, true});
  run(arena, 4);
  const Snake& snake = arena.world().snakes[id];
  EXPECT_EQ(snake.mass, 480);
  EXPECT_NEAR(count_food(arena.world()).mass, 12, 1);
  EXPECT_NEAR(snake.stamina / double{kFullStamina}, 0.2, 0.01);

  arena.steer(id, {0, false});
  run(arena, 3);
  EXPECT_NEAR(snake.stamina / double{kFullStamina}, 0.7, 0.01);
}

TEST(Boost, EndsWithTheStaminaAndDoesNotFlicker) {
  Arena arena(bare_rules(), 1, 1);
  const Id id = put(arena, {}, 0, 500);
  arena.steer(id, {0, true});
  run(arena, 5.1F);
  for (int tick = 0; tick < 20; ++tick) {
    arena.tick();
    ASSERT_FALSE(arena.world().snakes[id].boosting);
  }
}

TEST(Boost, EndsAtTheLeastMass) {
  Arena arena(bare_rules(), 1, 1);
  const Id id = put(arena, {}, 0, 12);
  arena.steer(id, {0, true});
  run(arena, 2);
  EXPECT_EQ(arena.world().snakes[id].mass, 10);
  EXPECT_FALSE(arena.world().snakes[id].boosting);
}

}  // namespace
}  // namespace coil::arena
