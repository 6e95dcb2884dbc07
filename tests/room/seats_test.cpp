#include <gtest/gtest.h>

#include "tests/room/staging.hpp"

namespace coil::room {
namespace {

using arena::at;
using engine::CloseReason;
using engine::Id;

TEST(Seats, AFullRoomRefusesUntilAnUnclaimedSeatLapses) {
  FakeGame game({.seats = 1, .bots = 0});
  EXPECT_EQ(game.room.reserve({"a"}), Admission::kReserved);
  EXPECT_EQ(game.room.reserve({"b"}), Admission::kFull);
  game.run(10.1);
  EXPECT_EQ(game.room.reserve({"b"}), Admission::kReserved);
  const FakePlayer& late = game.connect("a");
  game.run(0.1);
  EXPECT_EQ(late.down.closed, CloseReason::kUnknownSeat);
}

TEST(Seats, AReloadWithinTheGracePeriodGetsTheSameSnakeBack) {
  FakeGame game(quiet_room());
  FakePlayer& before = settle(game, "ann", {}, 500);
  const Id snake = game.snake_id("ann");
  game.hang_up(before);
  game.run(9.5);
  FakePlayer& after = game.connect("ann");
  game.run(1);
  after.client.steer({256});
  game.run(15);
  EXPECT_EQ(game.snake_id("ann"), snake);
  EXPECT_EQ(after.client.replica().own()->snake.mass, 500);
  EXPECT_EQ(snake_of(game, after).steer.heading, 256);
}

TEST(Seats, AfterTheGracePeriodSnakeAndSeatAreFreed) {
  FakeGame game(quiet_room());
  game.hang_up(settle(game, "ann"));
  game.run(9.9);
  EXPECT_EQ(game.world().snakes.size(), 1);
  game.run(0.2);
  EXPECT_EQ(game.world().snakes.size(), 0);
  EXPECT_EQ(game.room.people(), 0);
}

TEST(Seats, ClosingTheTabJustBeforeACollisionDoesNotEscapeIt) {
  FakeGame game(quiet_room());
  FakePlayer& wall = settle(game, "wall");
  FakePlayer& quitter = settle(game, "quitter");
  put(game, wall, at(0, 500), 90, 2000);
  put(game, quitter, at(-150, 0), 0, 50);
  game.hang_up(quitter);
  game.run(2);
  EXPECT_EQ(game.world().lives[game.snake_id("wall")].kills, 1);

  const FakePlayer& back = game.connect("quitter");
  game.run(1);
  ASSERT_EQ(back.death_notices.size(), 1);
  EXPECT_EQ(back.death_notices[0].cause, arena::Cause::kSnake);
  EXPECT_EQ(back.death_notices[0].killer->name, "wall");
  EXPECT_EQ(back.death_notices[0].mass, 50);
  EXPECT_EQ(back.client.replica().own(), nullptr);
}

TEST(Seats, HeadOnEachIsToldOfTheOtherAndCanPlayAgain) {
  FakeGame game(quiet_room());
  FakePlayer& ann = settle(game, "ann");
  FakePlayer& bo = settle(game, "bo");
  put(game, ann, at(-100, 0), 0);
  put(game, bo, at(100, 0), 180);
  game.run(1);
  EXPECT_EQ(ann.death_notices.at(0).killer->name, "bo");
  EXPECT_EQ(bo.death_notices.at(0).killer->name, "ann");
  EXPECT_EQ(bo.death_notices.at(0).kills, 0);

  ann.client.ask(Play{});
  ann.client.ask(Play{});
  game.run(0.2);
  ann.client.ask(Play{});
  game.run(0.2);
  EXPECT_EQ(game.world().snakes.size(), 1);
  ASSERT_NE(ann.client.replica().own(), nullptr);
  EXPECT_GT(ann.client.replica().own()->snake.shield_ticks, 0);
}

TEST(Seats, ANewSnakeDoesNotInheritTheLastOnesSteering) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann", {.round_trip_ms = 100});
  put(game, player, {game.world().border.half_width - 6400, 0}, 0);
  player.client.steer({0, true});
  game.run(2);
  ASSERT_EQ(player.death_notices.size(), 1);
  player.client.ask(Play{});
  game.run(2);
  EXPECT_FALSE(snake_of(game, player).steer.boost);
}

TEST(Seats, ALinkThatDiesWithNoCloseIsFreedAfterTheGracePeriod) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann");
  player.up.blocked_until_ms = player.down.blocked_until_ms = 1e9;
  game.run(12);
  EXPECT_EQ(game.room.people(), 1);
  game.run(1.2);
  EXPECT_EQ(player.down.closed, CloseReason::kTimedOut);
  EXPECT_EQ(game.room.people(), 0);
  EXPECT_EQ(game.room.links(), 0);
  EXPECT_EQ(game.world().snakes.size(), 0);
}

TEST(Seats, ReconnectingBeforeTheOldSocketClosesKeepsTheSnake) {
  FakeGame game(quiet_room());
  FakePlayer& old = settle(game, "ann");
  const Id snake = game.snake_id("ann");
  const FakePlayer& fresh = game.connect("ann");
  game.run(1);
  EXPECT_EQ(old.down.closed, CloseReason::kReplaced);
  game.hang_up(old);
  game.run(15);
  EXPECT_FALSE(fresh.down.closed);
  EXPECT_EQ(game.snake_id("ann"), snake);
}

TEST(Seats, OneHeldWithoutPlayingIsGivenUp) {
  RoomOptions options = quiet_room();
  options.idle_seconds = 20;
  FakeGame game(options);
  FakePlayer& player = settle(game, "ann");
  put(game, player, {game.world().border.half_width, 0}, 0);
  game.run(19);
  EXPECT_FALSE(player.down.closed);
  game.run(2);
  EXPECT_EQ(player.down.closed, CloseReason::kIdle);
}

TEST(Seats, BotsGiveUpTheirPlacesToPeopleAndTakeThemBack) {
  FakeGame game({.seats = 8, .bots = 5});
  game.run(1);
  EXPECT_EQ(game.world().bots.size(), 5);
  FakePlayer& ann = game.join("ann");
  game.join("bo");
  game.run(2);
  EXPECT_EQ(game.world().bots.size(), 3);
  EXPECT_EQ(
      std::ranges::count(ann.standings.top, true, [](const Leader& l) { return l.badge.bot; }), 3);
  game.hang_up(ann);
  game.run(11);
  EXPECT_EQ(game.world().bots.size(), 4);
}

TEST(Seats, ThatHaveNoSnakeDoNotKeepTheBotsOut) {
  FakeGame game({.seats = 8, .bots = 5});
  game.room.reserve({"never comes"});
  FakePlayer& player = settle(game, "ann");
  EXPECT_EQ(game.world().bots.size(), 4);
  put(game, player, {game.world().border.half_width, 0}, 0);
  game.run(16);
  EXPECT_EQ(game.world().snakes.size(), 5);
}

TEST(Seats, TheFirstAfterACrowdHasLeftFindsASmallField) {
  FakeGame game({.seats = 100, .bots = 0, .grace_seconds = 1});
  const std::int32_t small = game.world().border.half_height;
  for (int i = 0; i < 100; ++i) {
    FakePlayer& player = game.join(std::to_string(i));
    game.run(0.04);
    game.hang_up(player);
  }
  game.run(1.1);
  ASSERT_GT(game.world().border.half_height, small * 3 / 2);
  game.join("alone");
  game.run(0.1);
  EXPECT_EQ(game.world().border.half_height, small);
}

TEST(Bots, NeverOutnumberWhatTheFieldWasMadeFor) {
  FakeGame game({.seats = 2, .bots = 0});
  game.join("ann");
  game.room.change_options({.bots = match::BotSettings::kMaxCount});
  game.run(1);
  const arena::Rules& rules = game.world().rules;
  EXPECT_NEAR(game.world().snakes.size(), rules.world_area_min / rules.world_area_per_snake, 1);
}

TEST(Standings, RankBySizeAndMapTheBodies) {
  FakeGame game(quiet_room());
  const FakePlayer& small = settle(game, "small", {}, 20);
  FakePlayer& large = settle(game, "large", {}, 90);
  put(game, large, at(-7500, -7500), 0, 90);
  game.run(1.1);
  EXPECT_EQ(small.rank, 2);
  EXPECT_EQ(large.rank, 1);
  ASSERT_EQ(small.standings.top.size(), 2);
  EXPECT_EQ(small.standings.top[0].badge.name, "large");
  EXPECT_EQ(small.standings.top[0].mass, 90);
  EXPECT_EQ(small.standings.people, 2);
  EXPECT_NE(small.standings.minimap[7] & 1U << 7, 0);
  EXPECT_EQ(small.standings.minimap[24], 0);
}

}  // namespace
}  // namespace coil::room
