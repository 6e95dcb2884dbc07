#include <map>
#include <numeric>

#include "tests/arena/setting.hpp"
#include "tests/property.hpp"

namespace coil::arena {
namespace {

using engine::Id;
using engine::Point;

struct Start {
  Point head;
  float heading;
  std::int32_t mass;
};

// By place in the list of starts: who killed whom, how, and when.
using Outcome = std::map<int, std::tuple<int, Cause, std::uint32_t>>;

struct Result {
  Outcome outcome;
  std::int64_t food_mass = 0;
  std::uint32_t hash = 0;
};

Result play(const std::vector<Start>& starts, const std::vector<int>& join_order) {
  Arena arena(bare_rules(), starts.size(), 1);
  std::vector<Id> ids(starts.size());
  for (const int i : join_order) {
    ids[i] = put(arena, starts[i].head, starts[i].heading, starts[i].mass);
  }
  const auto place = [&](Id id) {
    return static_cast<int>(std::ranges::find(ids, id) - ids.begin());
  };
  Result result;
  for (const Death& death : run(arena, 3)) {
    const int killer = death.killer ? place(death.killer) : -1;
    const bool first_death =
        result.outcome.try_emplace(place(death.victim), killer, death.cause, death.ticks_lived)
            .second;
    EXPECT_TRUE(first_death);
  }
  result.food_mass = count_food(arena.world()).mass;
  // Summed, so that neither ids nor the order of rows and slots change it.
  const World& world = arena.world();
  for (const Id id : world.snakes.ids()) {
    result.hash += hash_of(world.snakes[id], world.bodies[id]);
  }
  world.food.chunks().each([&](engine::Chunk chunk) { result.hash += world.food.hash(chunk); });
  return result;
}

Result play_in_every_order(const std::vector<Start>& starts) {
  std::vector<int> order(starts.size());
  std::iota(order.begin(), order.end(), 0);
  Result first = play(starts, order);
  while (std::ranges::next_permutation(order).found) {
    const Result other = play(starts, order);
    EXPECT_EQ(other.outcome, first.outcome);
    EXPECT_EQ(other.hash, first.hash);
  }
  return first;
}

TEST(Collisions, HeadOnKillsBothWhoeverJoinedFirstAndWhoeverIsLarger) {
  const Result result = play_in_every_order({{at(-200, 0), 0, 10}, {at(200, 0), 180, 1000}});
  ASSERT_EQ(result.outcome.size(), 2);
  EXPECT_EQ(result.outcome.at(0), std::tuple(1, Cause::kHeadOn, std::get<2>(result.outcome.at(1))));
  EXPECT_EQ(std::get<0>(result.outcome.at(1)), 0);
  EXPECT_EQ(result.food_mass, 7 + 700);
}

TEST(Collisions, ThreeHeadsThatMeetDieOnceAndDropOnceEach) {
  const Result result = play_in_every_order(
      {{at(-200, 0), 0, 100}, {at(100, 173.2F), 240, 100}, {at(100, -173.2F), 120, 100}});
  EXPECT_EQ(result.outcome.size(), 3);
  EXPECT_EQ(result.food_mass, 3 * 70);
}

TEST(Collisions, NoOutcomeOfAMeleeDependsOnJoinOrder) {
  int deaths = 0;
  testing::for_seeds(15, [&](std::uint64_t seed) {
    engine::Random random(seed);
    std::vector<Start> starts;
    for (int i = 0; i < 4; ++i) {
      const auto bearing = static_cast<float>(90 * i + random.below(60));
      const auto distance = static_cast<float>(random.between(150, 350) * engine::kSubunits);
      starts.push_back({Point{} + engine::direction(degrees(bearing)) * distance, bearing + 180,
                        random.between(10, 500)});
    }
    deaths += static_cast<int>(play_in_every_order(starts).outcome.size());
  });
  EXPECT_GT(deaths, 0);
}

TEST(Collisions, TheDeadKillNobodyOnALaterTick) {
  Arena arena(bare_rules(), 2, 1);
  const Id wall = put(arena, at(0, 300), 90, 1000);
  const Id runner = put(arena, at(-50, 0), 0);
  arena.remove(wall);
  const auto deaths = run(arena, 1);
  ASSERT_EQ(deaths.size(), 1);
  EXPECT_EQ(deaths[0].cause, Cause::kLeft);
  EXPECT_TRUE(arena.world().entities.alive(runner));
}

TEST(Collisions, NothingTunnelsThroughAFarTailAtFullBoostWhereverTheChunksFall) {
  testing::for_seeds(150, [](std::uint64_t seed) {
    engine::Random random(seed);
    Rules rules = bare_rules();
    rules.tick_rate = random.chance(0.5F) ? 15 : 30;
    Arena arena(rules, 2, 1);
    World& world = arena.world();
    const auto heading = static_cast<float>(random.below(360));
    const Point head =
        at(static_cast<float>(random.below(512)), static_cast<float>(random.below(512)));
    const Id wall = put(arena, head, heading, random.between(100, 4000));

    // The crossing takes a third of a second, in which the tail moves on by under 5 segments.
    const Body& body = world.bodies[wall];
    const Point aim = body.points[body.count - 1 - random.between(5, 12)];
    const float across = heading + 90;
    const auto run_up = static_cast<float>(random.between(100, 130) * engine::kSubunits);
    const Id runner = put(arena, aim + engine::direction(degrees(across)) * -run_up, across, 20);
    world.snakes[runner].speed = engine::to_subunits(rules.speed_boost);
    arena.steer(runner, Steer::towards(degrees(across), true));

    const auto deaths = run(arena, 1);
    ASSERT_EQ(deaths.size(), 1);
    EXPECT_EQ(deaths[0].victim, runner);
    EXPECT_EQ(deaths[0].killer, wall);
    EXPECT_EQ(deaths[0].cause, Cause::kSnake);
    EXPECT_EQ(world.lives[wall].kills, 1);
  });
}

TEST(Collisions, TouchingMeansTheRadiiAsDrawnTaperIncluded) {
  for (const int from_tail : {1, 30}) {
    for (const float gap : {-0.5F, 0.5F}) {
      Arena arena(bare_rules(), 2, 1);
      const World& world = arena.world();
      const Id wall = put(arena, {}, 0, 1000);
      const int segment = world.bodies[wall].count - 1 - from_tail;
      const float drawn =
          engine::to_units(world.snakes[wall].radius) * taper(segment, world.bodies[wall].count);
      put(arena, at(engine::to_units(world.bodies[wall].points[segment].x), drawn + 15 + gap), 0);
      arena.tick();
      EXPECT_EQ(world.deaths.size(), gap < 0 ? 1 : 0) << from_tail << " " << gap;
    }
  }
}

TEST(Collisions, TheBorderKillsAtTheEdgeOfTheHeadInEitherShape) {
  for (const Shape shape : {Shape::kCircle, Shape::kRectangle}) {
    Rules rules = bare_rules();
    rules.world_shape = shape;
    rules.shield_seconds = 30;
    Arena arena(rules, 1, 1);
    const float edge = engine::to_units(arena.world().border.half_width);
    put(arena, at(edge - 100, 0), 0);
    const auto deaths = run(arena, 1);
    ASSERT_EQ(deaths.size(), 1);
    EXPECT_EQ(deaths[0].cause, Cause::kBorder);
    EXPECT_NEAR(engine::to_units(deaths[0].place.x), edge - 15 + 3, 3);
  }
}

TEST(Collisions, OwnBodyIsHarmlessUnlessTheRulesSaySo) {
  for (const bool self_collision : {false, true}) {
    Rules rules = bare_rules();
    rules.self_collision = self_collision;
    Arena arena(rules, 1, 1);
    const Id id = put(arena, {}, 0, 300);
    EXPECT_TRUE(run(arena, 1).empty());
    for (int tick = 0; tick < 90 && arena.world().deaths.empty(); ++tick) {
      arena.steer(id, Steer::towards(arena.world().snakes[id].heading + engine::kQuarterTurn));
      arena.tick();
    }
    ASSERT_EQ(arena.world().deaths.size(), self_collision ? 1 : 0);
    if (self_collision) {
      EXPECT_EQ(arena.world().deaths[0].cause, Cause::kSelf);
      EXPECT_GT(arena.world().deaths[0].ticks_lived, 30 + 35);  // most of a lap
    }
  }
}

TEST(Collisions, AShieldedSnakeNeitherDiesNorKills) {
  for (const int shielded : {0, 1}) {
    Arena arena(bare_rules(), 2, 1);
    const std::array ids{put(arena, at(0, 300), 90, 1000), put(arena, at(-60, 0), 0)};
    arena.world().snakes[ids[shielded]].shield_ticks = 60;
    EXPECT_TRUE(run(arena, 1.5F).empty());
  }
}

}  // namespace
}  // namespace coil::arena
