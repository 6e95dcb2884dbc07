// What a hard bot can do and an easy one cannot. Each scene is played in seeded variations.
#include <gtest/gtest.h>

#include "tests/arena/setting.hpp"

namespace coil::arena {
namespace {

using engine::Id;
using engine::Random;

constexpr int kVariations = 20;

Id put_bot(Arena& arena, Level level, engine::Point head, float heading_degrees, int mass) {
  return make_snake(arena.world(), {.mass = mass, .bot = level}, {head, degrees(heading_degrees)});
}

// So that the bot's route, when nothing tempts it, leads east.
void send_east(Arena& arena, Id id) {
  Bot& bot = arena.world().bots[id];
  bot.waypoint = {engine::to_subunits(5000), arena.world().bodies[id].head().y};
  bot.reroute_tick = UINT32_MAX;
}

float roll(Random& random, int low, int high) {
  return static_cast<float>(random.between(low, high));
}

// In how many of its variations a scene ends well for a bot of this level.
int successes(Level level, bool (*scene)(Arena&, Random&, Level)) {
  int count = 0;
  for (int seed = 1; seed <= kVariations; ++seed) {
    Arena arena(bare_rules(), 2, seed);
    Random random(seed);
    arena.world().tick = random.below(60);  // bots think on different ticks
    count += scene(arena, random, level) ? 1 : 0;
  }
  return count;
}

void expect_of_hard_bots_only(bool (*scene)(Arena&, Random&, Level)) {
  EXPECT_GE(successes(Level::kHard, scene), kVariations * 3 / 4);
  EXPECT_LE(successes(Level::kEasy, scene), kVariations / 4);
}

bool killed_by(Id killer, const std::vector<Death>& deaths) {
  return deaths.size() == 1 && deaths[0].killer == killer;
}

TEST(HardBots, DodgeASnakeThatBoostsAcrossTheirPath) {
  expect_of_hard_bots_only([](Arena& arena, Random& random, Level level) {
    const Id bot = put_bot(arena, level, at(0, 0), 0, 10);
    send_east(arena, bot);
    const Id player = put(arena, at(roll(random, 240, 250), -470), 90, 1000);
    arena.steer(player, Steer::towards(degrees(90), true));
    run(arena, 2);
    return arena.world().snakes.has(bot);
  });
}

TEST(HardBots, LeaveARingBeforeItCloses) {
  expect_of_hard_bots_only([](Arena& arena, Random& random, Level level) {
    // The ring is open to the west, and the bot's route is to the east.
    const Id player = put(arena, at(0, 0), 0, 2000);
    Body& body = arena.world().bodies[player];
    constexpr float kRadius = 240 * engine::kSubunits;
    const float link = static_cast<float>(size_of(2000, Rules{}).spacing) / kRadius;
    const int bend = engine::nearest(link * engine::kAnglesPerRadian);
    const int tip = 2 * engine::kHalfTurn * 5 / 6 / bend;
    // What is left over at the tail end lies on the spot, and keeps the ring there as it unwinds.
    for (int i = 0; i < body.count; ++i) {
      const auto bearing = static_cast<engine::Angle>(degrees(150) - std::min(i, tip) * bend);
      body.points[i] = engine::Point{} + engine::direction(bearing) * kRadius;
    }
    arena.world().snakes[player].heading = degrees(150);
    arena.steer(player, Steer::towards(degrees(150)));
    const Id bot = put_bot(arena, level, at(roll(random, -30, 30), 0), 0, 60);
    send_east(arena, bot);
    for (int tick = 0; tick < arena.world().rules.ticks(2.5F); ++tick) {
      arena.tick();
      if (!arena.world().snakes.has(bot)) return false;
      if (length(arena.world().bodies[bot].head() - engine::Point{}) > kRadius) return true;
    }
    return false;
  });
}

TEST(HardBots, LeaveAnOrbToAHeadThatIsNearerToIt) {
  expect_of_hard_bots_only([](Arena& arena, Random& random, Level level) {
    const Id bot = put_bot(arena, level, at(0, 0), 0, 10);
    send_east(arena, bot);
    put(arena, at(400, roll(random, 80, 120)), 180);
    arena.world().food.add(at(280, 100), 3, 0, UINT32_MAX);
    arena.world().food.add(at(200, -280), 1, 0, UINT32_MAX);
    run(arena, 0.6F);
    return arena.world().bodies[bot].head().y < 0;
  });
}

TEST(HardBots, BoostToAFreshCorpseAtTheEdgeOfTheirView) {
  expect_of_hard_bots_only([](Arena& arena, Random& random, Level level) {
    const Id bot = put_bot(arena, level, at(0, 0), 0, 50);
    send_east(arena, bot);
    arena.remove(put(arena, at(roll(random, 300, 700), 750), 0, 1000));
    run(arena, 3.5F);  // without boost, too short to get there
    return arena.world().snakes[bot].mass > 100;
  });
}

TEST(HardBots, OvertakeASnakeAndCutItOff) {
  expect_of_hard_bots_only([](Arena& arena, Random& random, Level level) {
    put(arena, at(0, 0), 0, 150);
    const float behind = roll(random, 0, 250);
    const float aside = roll(random, 120, 220);
    const Id bot = put_bot(arena, level, at(-behind, random.chance(0.5F) ? aside : -aside), 0, 150);
    send_east(arena, bot);
    return killed_by(bot, run(arena, 4));
  });
}

// In whole turns.
int laps_round(const Body& body, engine::Point centre) {
  std::int32_t swept = 0;
  for (int i = 1; i < body.count; ++i) {
    swept += engine::turn_between(engine::angle_of(body.points[i] - centre),
                                  engine::angle_of(body.points[i - 1] - centre));
  }
  return std::abs(swept) / (2 * engine::kHalfTurn);
}

TEST(HardBots, EncircleASmallSnakeThatDodgesAndSqueezeIt) {
  expect_of_hard_bots_only([](Arena& arena, Random& random, Level level) {
    const Id prey = put_bot(arena, Level::kMedium, at(0, 0), 0, 10);
    send_east(arena, prey);
    const Id bot = put_bot(arena, level, at(roll(random, -150, 50), 200), 0, 2500);
    send_east(arena, bot);
    const World& world = arena.world();
    int ringed_ticks = 0;
    for (int tick = 0; tick < world.rules.ticks(30) && world.deaths.empty(); ++tick) {
      if (laps_round(world.bodies[bot], world.bodies[prey].head()) > 0) ++ringed_ticks;
      arena.tick();
    }
    return killed_by(bot, world.deaths) && ringed_ticks > world.rules.ticks(1);
  });
}

}  // namespace
}  // namespace coil::arena
