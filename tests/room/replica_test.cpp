#include <map>

#include "tests/property.hpp"
#include "tests/room/staging.hpp"

namespace coil::room {
namespace {

using arena::World;
using engine::Box;
using engine::Id;

struct Changes {
  int ticks = 0;
  int entered = 0;
  int left = 0;
  int grown = 0;
  int boosting = 0;
  int deaths = 0;
};

Id id_of(const World& world, SnakeKey key) {
  const auto found = std::ranges::find(world.snakes.ids(), key, &Id::index);
  return found == world.snakes.ids().end() ? Id{} : *found;
}

bool reaches_into(const arena::Body& body, const Box& box) {
  return std::ranges::any_of(body.segments(), [&](engine::Point p) { return box.contains(p); });
}

void expect_equal(const Replica& replica, const World& world) {
  for (const Id id : replica.props.ids()) {
    ASSERT_TRUE(world.props.alive(id));
    EXPECT_EQ(global_transform(replica.props, id), global_transform(world.props, id));
  }
  ASSERT_EQ(replica.rules, world.rules);
  ASSERT_EQ(replica.border(), world.border);
  for (const SeenSnake& seen : replica.snakes) {
    const Id id = id_of(world, seen.key);
    ASSERT_TRUE(id);
    ASSERT_TRUE(seen.snake == world.snakes[id]);
    ASSERT_TRUE(seen.body == world.bodies[id]);
    ASSERT_EQ(seen.profile.bot, world.bots.has(id));
  }
  replica.window.each([&](engine::Chunk chunk) {
    ASSERT_TRUE(
        std::ranges::equal(replica.orbs_in(chunk), world.food.orbs(chunk), {}, &SeenOrb::orb));
  });
}

// All that is on screen is held, and nothing that is far off it.
void expect_the_right_part(const Replica& replica, const World& world) {
  const SeenSnake* own = replica.followed();
  const Box screen = own != nullptr
                         ? Box::around(own->body.head(), size_of(own->snake.mass, world.rules).view)
                         : Box::around(replica.camera.centre, replica.camera.view);
  const auto on_screen = world.food.chunks().clamp(engine::ChunkRange::over(screen));
  ASSERT_TRUE(replica.window.contains(on_screen.low) && replica.window.contains(on_screen.high));
  ASSERT_LE(replica.window.columns(), engine::ChunkRange::over(screen).columns() + 2);
  for (const Id id : world.snakes.ids()) {
    const bool held = replica.find(id.index) != nullptr;
    const bool newborn = world.tick - world.lives[id].born_tick < 10;
    if (held) {
      ASSERT_TRUE(reaches_into(world.bodies[id], screen.grown(800 * engine::kSubunits)));
    } else if (!newborn) {
      ASSERT_FALSE(reaches_into(world.bodies[id], screen));
    }
  }
}

void count_changes(const Replica& replica, std::map<std::uint32_t, int>& segments,
                   Changes& changes) {
  std::map<std::uint32_t, int> now;
  for (const SeenSnake& seen : replica.snakes) {
    now[seen.serial] = seen.body.count;
    const auto before = segments.find(seen.serial);
    changes.entered += before == segments.end() ? 1 : 0;
    changes.grown += before != segments.end() && before->second < seen.body.count ? 1 : 0;
    changes.boosting += seen.snake.boosting ? 1 : 0;
  }
  for (const auto& [serial, count] : segments) {
    changes.left += now.contains(serial) ? 0 : 1;
  }
  segments = std::move(now);
  ++changes.ticks;
}

RoomOptions random_room(engine::Random& random) {
  RoomOptions options{.seats = 4, .bots = random.between(10, 40)};
  arena::Rules& rules = options.rules;
  rules.tick_rate = random.chance(0.6F) ? 30 : random.between(15, 60);
  rules.world_shape = random.chance(0.5F) ? arena::Shape::kCircle : arena::Shape::kRectangle;
  rules.world_area_per_snake = 0.2F + 0.5F * random.share();
  rules.self_collision = random.chance(0.2F);
  rules.start_mass = random.between(10, 200);
  rules.start_giant_share = random.chance(0.3F) ? 0.03F : 0;
  rules.shield_seconds = 1;
  rules.food_lifetime_seconds = 10;
  rules.view_small = static_cast<float>(random.between(300, 900));
  return options;
}

void play_wildly(FakePlayer& player) {
  if (player.random.chance(0.1F)) {
    const bool boost = player.random.chance(0.5F);
    player.client.steer(arena::Steer::towards(player.random.next(), boost));
  }
  const bool dead = player.client.in_sync() && player.client.replica().own() == nullptr;
  if (dead && player.random.chance(0.03F)) player.client.ask(Watch{});
  if (dead && player.random.chance(0.03F)) player.client.ask(Play{});
}

TEST(Replica, EqualsTheServersStateOfWhatItSeesOnEveryTickOfRandomGames) {
  Changes changes;
  testing::for_seeds(12, [&](std::uint64_t seed) {
    engine::Random random(seed);
    const RoomOptions options = random_room(random);
    FakeGame game(options, seed);
    std::map<std::uint32_t, World> history;
    game.after_tick = [&] {
      history.emplace(game.world().tick, game.world());
      history.erase(game.world().tick - 100);
    };

    std::vector<FakePlayer*> players;
    for (const char* name : {"ann", "bo", "cy"}) {
      const int round_trip_ms = random.below(300);
      FakePlayer& player =
          game.join(name, {round_trip_ms, random.below(1 + round_trip_ms / 2), 500, 4000});
      player.before_draw = play_wildly;
      player.after_receive = [&, segments = std::map<std::uint32_t, int>()](FakePlayer& p) mutable {
        if (::testing::Test::HasFailure()) return;
        const Replica& replica = p.client.replica();
        ASSERT_TRUE(p.client.in_sync());
        expect_equal(replica, history.at(replica.tick));
        expect_the_right_part(replica, history.at(replica.tick));
        count_changes(replica, segments, changes);
      };
      players.push_back(&player);
      game.run(random.share());
    }
    game.run(10);
    arena::Rules changed = game.world().rules;
    changed.speed_small = 200;
    changed.spacing_small = 12;
    changed.tightening = random.share();
    game.room.change_options({.rules = changed, .bots = options.bots});
    game.run(10);

    for (const FakePlayer* player : players) {
      EXPECT_FALSE(player->down.closed);
      EXPECT_EQ(player->client.replica().rules, changed);
      changes.deaths += static_cast<int>(player->death_notices.size());
    }
    EXPECT_EQ(game.room.counters().desyncs, 0);
    EXPECT_EQ(game.room.counters().fresh_views, 3);
  });
  // The games held what they were meant to test.
  for (const int count : {changes.ticks, changes.entered, changes.left, changes.grown,
                          changes.boosting, changes.deaths}) {
    EXPECT_GT(count, 0);
  }
}

template <class Integer>
void flip(Integer& value, engine::Random& random, int bits) {
  value = static_cast<Integer>(value ^ (1 << random.below(bits)));
}

void flip_one_bit(Replica& replica, engine::Random& random) {
  SeenSnake& seen = replica.snakes[random.below(static_cast<int>(replica.snakes.size()))];
  engine::Point& point = seen.body.points[random.below(seen.body.count)];
  auto& orbs = *std::ranges::max_element(replica.orbs, {}, &std::vector<SeenOrb>::size);
  arena::Orb& orb = orbs[random.below(static_cast<int>(orbs.size()))].orb;
  const std::array<std::function<void()>, 14> flips{
      [&] { flip(point.x, random, 24); },
      [&] { flip(point.y, random, 24); },
      [&] { flip(seen.snake.heading, random, 16); },
      [&] { flip(seen.snake.steer.heading, random, 10); },
      [&] { seen.snake.boosting = !seen.snake.boosting; },
      [&] { flip(seen.snake.speed, random, 16); },
      [&] { flip(seen.snake.radius, random, 12); },
      [&] { flip(seen.snake.mass, random, 20); },
      [&] { flip(seen.snake.stamina, random, 20); },
      [&] { flip(seen.snake.burn, random, 5); },
      [&] { flip(seen.snake.shield_ticks, random, 8); },
      [&] { flip(orb.mass, random, 20); },
      [&] { orb.x ^= 1U << random.below(arena::kOrbStepBits); },
      [&] { flip(replica.border_half_height, random, 20); },
  };
  flips[random.below(flips.size())]();
}

TEST(Checksum, CatchesAnyOneFlippedBit) {
  FakeGame game({.seats = 1, .bots = 10});
  FakePlayer& player = game.join("ann");
  game.run(2);
  const Replica& replica = player.client.replica();
  // The server's checksum, which the replica has just been found to match.
  std::uint32_t sum = base_checksum(replica.tick, game.world().border.half_height);
  for (const SeenSnake& seen : replica.snakes) {
    const Id id = id_of(game.world(), seen.key);
    sum += snake_checksum(seen.key, game.world().snakes[id], game.world().bodies[id]);
  }
  replica.window.each([&](engine::Chunk chunk) { sum += game.world().food.hash(chunk); });
  for (const Id id : replica.props.ids()) {
    if (!replica.props.parent(id)) sum += hash_of(game.world().props, id);
  }
  ASSERT_TRUE(replica.apply(Checksum{sum}, player));

  testing::for_seeds(2000, [&](std::uint64_t seed) {
    engine::Random random(seed);
    Replica copy = replica;
    flip_one_bit(copy, random);
    EXPECT_FALSE(copy.apply(Checksum{sum}, player));
  });
}

TEST(Checksum, AMismatchIsCountedAndMendedByAFreshView) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann", {.round_trip_ms = 100});
  player.client.replica().snakes[0].body.points[0].x ^= 1;
  game.run(1.5);
  EXPECT_EQ(player.client.desyncs(), 1);
  EXPECT_EQ(game.room.counters().desyncs, 1);
  EXPECT_EQ(game.room.counters().fresh_views, 2);
  EXPECT_TRUE(player.client.in_sync());
}

TEST(Replica, OneSnakeCanBeResentAlone) {
  FakeGame game(quiet_room());
  FakePlayer& ann = settle(game, "ann");
  FakePlayer& bo = settle(game, "bo");
  const Id id = game.snake_id("bo");
  edit_snake(game, id, [](arena::Snake& snake, arena::Body& /*body*/) { snake.mass = 777; });
  game.run(0.2);
  EXPECT_EQ(ann.client.replica().find(id.index)->snake.mass, 777);
  EXPECT_EQ(bo.client.replica().own()->snake.mass, 777);
  EXPECT_EQ(game.room.counters().fresh_views, 2);
}

TEST(Replica, ASnakeInViewCostsTheSameWhateverItsLength) {
  const auto bytes_in_five_seconds = [](std::int32_t mass) {
    RoomOptions options = quiet_room();
    options.rules.view_large = options.rules.view_small;
    FakeGame game(options);
    const FakePlayer& player = settle(game, "ann", {}, mass);
    const std::size_t before = player.down.bytes_sent;
    game.run(5);
    return static_cast<double>(player.down.bytes_sent - before);
  };
  // Only its mark on the minimap is longer.
  EXPECT_NEAR(bytes_in_five_seconds(20'000), bytes_in_five_seconds(10), 5 * 25);
}

TEST(Replica, TheWidestViewFitsTheWindow) {
  RoomOptions options = quiet_room();
  options.rules.view_small = options.rules.view_large = 3000;
  options.rules.food_density = 20;
  options.rules.speed_boost = 900;
  FakeGame game(options);
  FakePlayer& player = settle(game, "ann");
  player.client.steer(arena::Steer::towards(arena::degrees(45)));
  game.run(10);
  EXPECT_GE(player.client.replica().window.columns(), 13);
  EXPECT_EQ(player.client.desyncs(), 0);
}

TEST(Replica, AMouthfulOfAnySizeArrives) {
  RoomOptions options = quiet_room();
  options.rules.corpse_share = 1;
  options.rules.food_reach = 200;
  FakeGame game(options);
  FakePlayer& ann = settle(game, "ann");
  FakePlayer& bo = settle(game, "bo");
  put(game, bo, arena::at(0, 0), 0, arena::kMaxMass);
  put(game, ann, arena::at(-500, 150), 0);
  game.room.kill("bo", arena::Cause::kKilled);
  game.run(1);
  EXPECT_GT(ann.client.replica().own()->snake.mass, 200'000);
  EXPECT_EQ(ann.client.desyncs(), 0);
}

}  // namespace
}  // namespace coil::room
