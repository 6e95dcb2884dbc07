// An observation holds what a player's screen shows, and a policy decides by nothing else.
#include <map>

#include <gtest/gtest.h>

#include "arena/bots/policy.hpp"
#include "arena/bots/surroundings.hpp"
#include "arena/observe.hpp"
#include "arena/systems/bot_steering.hpp"
#include "arena/systems/crowding.hpp"
#include "arena/systems/indexing.hpp"
#include "arena/systems/rich_orbs.hpp"
#include "tests/arena/setting.hpp"
#include "tests/property.hpp"

namespace coil::arena {
namespace {

using engine::Box;
using engine::Id;
using engine::kSubunits;
using engine::Point;
using engine::Random;

// Brings the spatial indexes up to date after a test has edited the world.
void reindex(World& world) {
  index_bodies(world);
  world.rich_orb_grid.refill([&](auto&& add) {
    for (const Id id : world.props.all<RichOrb>().ids()) {
      add(PropPlace{Box::around(world.props.get<engine::Transform>(id).position, 0), id});
    }
  });
}

// A game of 30 bots, 8 seconds in. The rules vary with the seed.
World busy_world(std::uint64_t seed) {
  Rules rules{.self_collision = seed % 3 == 0, .rich_share = 0.05F, .start_mass = 300};
  // This view is shorter than every reach that the policies ask for.
  if (seed % 2 == 0) rules.view_small = rules.view_large = 300;
  Arena arena(rules, 40, seed);
  for (int i = 0; i < 30; ++i) {
    arena.join({.bot = static_cast<Level>(i % kLevelCount)});
  }
  run(arena, 8);
  reindex(arena.world());
  return arena.world();
}

TEST(Observation, ReportsExactlyWhatIsInViewAndWithinReach) {
  testing::for_seeds(4, [](std::uint64_t seed) {
    const World world = busy_world(seed);
    std::array<std::size_t, 4> totals{};
    for (const Id id : world.snakes.ids()) {
      for (const std::int32_t reach : {200 * kSubunits, 5000 * kSubunits, INT32_MAX}) {
        std::vector<Point> segments, heads, orbs, rich_orbs;
        const auto into = [](std::vector<Point>& list) {
          return [&list](const auto& thing) { list.push_back(thing.position); };
        };
        const Observation seen = observe(world, id);
        seen.visit_snakes<1>(reach, into(segments), into(heads));
        seen.visit_orbs(reach, into(orbs));
        seen.visit_rich_orbs(reach, into(rich_orbs));

        std::vector<Point> all_segments, all_heads, all_orbs, all_rich_orbs;
        const std::int32_t view = size_of(world.snakes[id].mass, world.rules).view;
        const auto add_if_visible = [&](std::vector<Point>& list, Point p, std::int32_t radius) {
          const Point own = world.bodies[id].head();
          const std::int32_t distance = std::max(std::abs(p.x - own.x), std::abs(p.y - own.y));
          if (distance <= view && distance - radius <= reach) list.push_back(p);
        };
        for (const Id other : world.snakes.ids()) {
          if (other == id) continue;
          add_if_visible(all_heads, world.bodies[other].head(), world.snakes[other].radius);
          for (const Point p : world.bodies[other].segments()) {
            add_if_visible(all_segments, p, world.snakes[other].radius);
          }
        }
        each_orb(world.food, [&](engine::Chunk chunk, int /*slot*/, Orb orb) {
          add_if_visible(all_orbs, orb.place(chunk), 0);
        });
        for (const Id orb : world.props.all<RichOrb>().ids()) {
          add_if_visible(all_rich_orbs, world.props.get<engine::Transform>(orb).position, 0);
        }

        ASSERT_TRUE(std::ranges::is_permutation(segments, all_segments));
        ASSERT_TRUE(std::ranges::is_permutation(heads, all_heads));
        ASSERT_TRUE(std::ranges::is_permutation(orbs, all_orbs));
        ASSERT_TRUE(std::ranges::is_permutation(rich_orbs, all_rich_orbs));
        totals[0] += segments.size();
        totals[1] += heads.size();
        totals[2] += orbs.size();
        totals[3] += rich_orbs.size();
      }
    }
    EXPECT_GT(std::ranges::min(totals), 0);
  });
}

TEST(Observation, AddsUpTheOrbsInViewByCell) {
  testing::for_seeds(4, [](std::uint64_t seed) {
    const World world = busy_world(seed);
    std::size_t total = 0;
    for (const Id id : world.snakes.ids()) {
      const Observation seen = observe(world, id);
      std::map<Point, std::int32_t> expected;
      seen.visit_orbs(Observation::kWholeView, [&](const VisibleOrb& orb) {
        constexpr std::int32_t kSize = Observation::kOrbCellSize;
        const auto middle = [](std::int32_t place) { return (place & -kSize) + kSize / 2; };
        expected[{middle(orb.position.x), middle(orb.position.y)}] += orb.mass;
      });
      for (const std::int32_t min_mass : {1, 6, 15}) {
        std::erase_if(expected, [&](const auto& cell) { return cell.second < min_mass; });
        std::map<Point, std::int32_t> cells;
        seen.visit_orb_cells(min_mass,
                             [&](const VisibleOrb& cell) { cells[cell.position] += cell.mass; });
        ASSERT_EQ(cells, expected);
        total += cells.size();
      }
    }
    EXPECT_GT(total, 0);
  });
}

// Puts food along each side of a square around `centre`, and a snake that faces the centre.
void surround(World& world, Point centre, std::int32_t distance) {
  for (int side = 0; side < 4; ++side) {
    const auto outward = static_cast<engine::Angle>(side * engine::kQuarterTurn);
    const Point middle = centre + engine::direction(outward) * static_cast<float>(distance);
    const Id id = make_snake(world, {.mass = 40},
                             {middle, static_cast<engine::Angle>(outward + engine::kHalfTurn)});
    world.snakes[id].shield_ticks = 0;
    // make_snake bends a body near the border, which could bring it into view.
    Body& body = world.bodies[id];
    for (int i = 0; i < body.count; ++i) {
      body.points[i] = middle + engine::direction(outward) * (i * 15.F * kSubunits);
    }
    const engine::Vec along = engine::direction(outward + engine::kQuarterTurn);
    for (int i = -2; i <= 2; ++i) {
      const Point place = middle + along * (static_cast<float>(i * distance) / 3);
      if (world.bounds.contains(place)) world.food.add(place, 500, 0, UINT32_MAX);
    }
    make_rich_orb(world, middle, {});
  }
}

// Removes the orbs and the snakes that are wholly outside `view`. That also reorders the rest.
void clear_outside(World& world, const Box& view) {
  world.food.chunks().each([&](engine::Chunk chunk) {
    for (int slot = static_cast<int>(world.food.orbs(chunk).size()); slot-- > 0;) {
      if (view.contains(world.food.orbs(chunk)[slot].place(chunk))) continue;
      world.food.remove(chunk, slot, OrbEvent::kEaten);
    }
  });
  const auto rich_orbs = world.props.all<RichOrb>().ids();
  for (const Id id : std::vector(rich_orbs.begin(), rich_orbs.end())) {
    if (!view.contains(world.props.get<engine::Transform>(id).position)) world.props.destroy(id);
  }
  for (const Id id : std::vector(world.snakes.ids().begin(), world.snakes.ids().end())) {
    if (std::ranges::any_of(world.bodies[id].segments(), [&](Point p) { return view.contains(p); }))
      continue;
    world.snakes.remove(id);
    world.bodies.remove(id);
    world.lives.remove(id);
    world.bots.remove(id);
    world.entities.destroy(id);
  }
}

// Changes all that the screen of `viewer` does not show of the other snakes.
void scramble_hidden_state(World& world, Id viewer, const Box& view) {
  Random& random = world.random;
  for (const Id id : world.snakes.ids()) {
    world.lives[id] = {.born_tick = random.next(), .kills = 99};
    if (id == viewer) continue;
    Snake& snake = world.snakes[id];
    Body& body = world.bodies[id];
    snake.steer = Steer::towards(static_cast<engine::Angle>(random.next()), true);
    snake.mass = random.between(10, 20'000);
    snake.stamina = random.below(kFullStamina);
    snake.burn = random.below(30);
    if (!view.contains(body.head())) {
      snake.heading = static_cast<engine::Angle>(random.next());
      snake.speed = random.below(400 * kSubunits);
    }
    for (Point& p : std::span(body.points).first(body.count)) {
      if (view.contains(p)) continue;
      const std::int32_t y = random.between(view.low.y, view.high.y);
      p = {random.chance(0.5F) ? view.low.x - 1 : view.high.x + 1, y};
    }
  }
}

// All that a bot decides and remembers during one second in which nothing moves.
auto decisions(World world, Id id) {
  const Bot bot = world.bots[id];
  world.bots = {};
  world.bots.add(id, bot).reroute_tick = 0;
  world.tick += world.rules.tick_rate - world.tick % world.rules.tick_rate;
  reindex(world);
  rebuild_crowd_index(world);
  std::vector<std::tuple<Steer, Point, std::optional<Point>, Hunt>> made;
  for (int i = 0; i < world.rules.tick_rate; ++i, ++world.tick) {
    steer_bots(world);
    const Bot& now = world.bots[id];
    made.emplace_back(world.snakes[id].steer, now.waypoint, now.corpse, now.hunt);
  }
  return made;
}

TEST(Policies, DecideByWhatIsInViewAndNothingElse) {
  testing::for_seeds(6, [](std::uint64_t seed) {
    const World world = busy_world(seed);
    std::array<int, kLevelCount> reacted{};
    for (const Id id : world.bots.ids()) {
      const Point head = world.bodies[id].head();
      const std::int32_t view = size_of(world.snakes[id].mass, world.rules).view;
      const auto usual = decisions(world, id);

      World outside = world;
      clear_outside(outside, Box::around(head, view));
      scramble_hidden_state(outside, id, Box::around(head, view));
      surround(outside, head, view + kOrbStep + kSubunits);
      EXPECT_TRUE(decisions(outside, id) == usual) << "bot " << id.index;

      World inside = world;
      surround(inside, head, 250 * kSubunits);
      if (decisions(inside, id) != usual) ++reacted[static_cast<int>(world.bots[id].level)];
    }
    EXPECT_GT(std::ranges::min(reacted), 0);
  });
}

TEST(Policies, SeeTheNearestBodyInACrowdThatIsTooLargeToHold) {
  for (const float side : {-1.F, 1.F}) {
    Arena arena(bare_rules(), 8, 1);
    World& world = arena.world();
    const Id id = put(arena, at(0, 0), 0);
    const auto pile_up = [&](Point place, std::int32_t mass) {
      std::ranges::fill(world.bodies[put(arena, place, 0, mass)].points, place);
    };
    for (int i = 0; i < 6; ++i) {
      pile_up(at(0, 400 * side), world.rules.mass_large);
    }
    pile_up(at(0, -100 * side), 10);
    reindex(world);

    Path path{};
    path.set(0, at(0, -100 * side) - Point{});
    EXPECT_LT(Surroundings(observe(world, id)).clearance_along(path)[0], 0) << side;
  }
}

// Any values that the fields can hold, as a damaged snapshot could supply them.
Bot arbitrary_memory(Random& random, Level level, const World& world) {
  const auto point = [&] {
    const auto coordinate = [&] { return random.between(-1, 1) * engine::kMaxCoordinate; };
    return Point{coordinate(), coordinate()};
  };
  const auto tick = [&] {
    return std::array{0U, world.tick + 30, UINT32_MAX, random.next()}[random.below(4)];
  };
  const Id snake = world.snakes.ids()[random.below(static_cast<int>(world.snakes.size()))];
  Bot bot{level, Random(random.next()), point(), tick(), tick(), point(), tick()};
  if (random.chance(0.5F)) bot.flee_until_tick = 0;
  bot.hunt = {random.chance(0.8F) ? snake : Id{random.next(), random.next()},
              static_cast<Tactic>(random.below(2)), static_cast<std::int8_t>(random.next()),
              tick()};
  return bot;
}

// The sanitizers also check this test for overflows and for reads out of bounds.
TEST(Policies, KeepTheirMemoryInBoundsWhateverItHeld) {
  testing::for_seeds(2, [](std::uint64_t seed) {
    const World world = busy_world(seed);
    const Box coordinates = Box::around({}, engine::kMaxCoordinate);
    Random random(seed);
    for (const Id id : world.snakes.ids()) {
      for (int i = 0; i < 300; ++i) {
        Bot bot = arbitrary_memory(random, static_cast<Level>(i % kLevelCount), world);
        policy_of(bot.level).decide(observe(world, id), bot);
        ASSERT_TRUE(coordinates.contains(bot.waypoint));
        ASSERT_TRUE(coordinates.contains(bot.corpse.value_or(Point{})));
      }
    }
  });
}

TEST(Policies, EndAHuntWhosePreyIsNoOtherSnake) {
  Arena arena(bare_rules(), 2, 1);
  const Id id = put(arena, at(0, 0), 0, 500);
  for (const Id prey : {id, Id{id.index, id.generation + 1}, Id{UINT32_MAX, 1}}) {
    Bot bot{.level = Level::kHard,
            .random = Random(),
            .hunt = {prey, Tactic::kEncircle, 1, UINT32_MAX / 2}};
    policy_of(bot.level).decide(observe(arena.world(), id), bot);
    EXPECT_FALSE(bot.hunt.prey);
  }
}

TEST(Policies, AvoidTheirOwnBodyWhenItIsDeadly) {
  for (const Level level : {Level::kEasy, Level::kMedium, Level::kHard}) {
    const auto steer_under = [&](bool self_collision) {
      Rules rules = bare_rules();
      rules.self_collision = self_collision;
      Arena arena(rules, 1, 1);
      const Id id = put(arena, at(0, 0), 0, 1000);
      // The rear of the body lies across the bot's way east.
      Body& body = arena.world().bodies[id];
      for (int i = 20; i < body.count; ++i) {
        body.points[i] = at(150, static_cast<float>(i - 40) * 20);
      }
      Bot bot{
          .level = level, .random = Random(), .waypoint = at(5000, 0), .reroute_tick = UINT32_MAX};
      return policy_of(level).decide(observe(arena.world(), id), bot);
    };
    EXPECT_EQ(steer_under(false).heading, 0);
    EXPECT_NE(steer_under(true).heading, 0);
  }
}

}  // namespace
}  // namespace coil::arena
