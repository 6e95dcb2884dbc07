// Ghosts, what admins do to snakes, and clients that judge themselves.
#include <gmock/gmock.h>

#include "tests/room/staging.hpp"

namespace coil::room {
namespace {

using arena::at;
using arena::Cause;
using engine::CloseReason;

RoomOptions with_security(Security security) {
  RoomOptions options = quiet_room();
  options.security = security;
  return options;
}

FakePlayer& seat_account(FakeGame& game, const std::string& name, bool admin = false) {
  FakePlayer& player = game.admit(
      {.token = name, .profile = {name}, .identity = name, .admin = admin, .account = name[0]});
  game.run(1.5);
  return player;
}

void drive_into(FakeGame& game, FakePlayer& driver, FakePlayer& wall) {
  put(game, wall, at(0, 300), 90, 1000);
  put(game, driver, at(-60, 0), 0);
  game.run(0.8);
}

// As a changed client might: it says that it is judging, and reports nothing.
void make_dishonest(FakePlayer& player) {
  player.frame_ms = 0;
  player.after_receive = [](FakePlayer& p) {
    p.client.ask(Heartbeat{p.client.replica().tick, 0, true});
  };
}

TEST(Ghosts, SeeWhereTheyFlyAndAreSeenByNobodyEvenInAFullRoom) {
  RoomOptions options = quiet_room();
  options.seats = 1;
  options.party = true;
  FakeGame game(options);
  FakePlayer& owner = game.admit({.token = "owner", .profile = {"owner"}, .owner = true});
  game.run(4);
  put(game, owner, at(6000, 6000), 180);
  FakePlayer& ghost =
      game.admit({.token = "ghost", .watching = true, .admin = true, .ghost = true});
  game.run(1);
  EXPECT_TRUE(ghost.client.replica().snakes.empty());
  ghost.client.ask(Fly{at(3500, 3500), arena::kWidestView});
  ghost.client.ask(Play{});
  EXPECT_FALSE(game.room.is_member(ghost.seating.member));
  game.run(4);
  EXPECT_EQ(ghost.client.replica().snakes.size(), 1);
  EXPECT_EQ(owner.standings.people, 1);
  EXPECT_EQ(owner.party.members.size(), 1);
  EXPECT_FALSE(ghost.down.closed);
  ghost.client.ask(Leave{});
  game.run(4);
  EXPECT_EQ(owner.join_leave_notices.size(), 1);
  EXPECT_EQ(game.room.counters().desyncs, 0);
}

TEST(FrozenSnakes, StayPutCanNeitherDieNorKillAndThawWithAShield) {
  RoomOptions options = quiet_room();
  options.rules.shield_seconds = 1;
  FakeGame game(options);
  FakePlayer& ice = settle(game, "ice");
  FakePlayer& other = settle(game, "other");
  put(game, ice, at(0, 0), 180, 1000);
  game.room.freeze("ice", true);
  put(game, other, at(-100, 0), 0);
  game.run(2);
  EXPECT_TRUE(ice.death_notices.empty() && other.death_notices.empty());
  const SeenSnake* seen = other.client.replica().find(game.snake_id("ice").index);
  EXPECT_TRUE(seen->snake.frozen);
  EXPECT_EQ(seen->body.head(), at(0, 0));

  game.room.freeze("ice", false);
  game.run(0.5);
  EXPECT_GT(snake_of(game, ice).shield_ticks, 0);
  EXPECT_LT(ice.client.replica().own()->body.head().x, 0);
  EXPECT_EQ(game.room.counters().desyncs, 0);
}

TEST(FrozenSnakes, EatNothingAndKeepTheBorderFromClosingIn) {
  RoomOptions options = quiet_room();
  FakeGame game(options);
  FakePlayer& ice = settle(game, "ice");
  FakePlayer& meal = settle(game, "meal");
  put(game, ice, {}, 0, 1000);
  game.room.freeze("ice", true);
  put(game, meal, {}, 0, 500);
  game.room.kill("meal", Cause::kKilled);
  options.rules.world_area_min /= 4;
  game.room.change_options(options);
  const std::int32_t height = game.world().border.half_height;
  game.run(2);
  EXPECT_EQ(snake_of(game, ice).mass, 1000);
  EXPECT_EQ(game.world().border.half_height, height);

  game.room.freeze("ice", false);
  game.run(1);
  EXPECT_GT(snake_of(game, ice).mass, 1000);
  EXPECT_LT(game.world().border.half_height, height);
}

TEST(AdminsKills, LeaveFoodUnlessTheyClear) {
  for (const Cause cause : {Cause::kKilled, Cause::kErased}) {
    FakeGame game(quiet_room());
    FakePlayer& player = seat_account(game, "ann");
    put(game, player, {}, 0, 500);
    game.room.freeze("ann", true);
    game.room.kill("ann", cause);
    game.run(1);
    EXPECT_EQ(player.death_notices.at(0).cause, cause);
    EXPECT_EQ(arena::count_food(game.world()).mass > 0, cause == Cause::kKilled);
    EXPECT_EQ(game.room.take_events().results.size(), cause == Cause::kKilled ? 1 : 0);
  }
}

TEST(Dismissals, ReachAPlayerWhoseLinkWasDown) {
  FakeGame game(quiet_room());
  game.hang_up(seat_account(game, "ann"));
  game.room.dismiss("ann", CloseReason::kRemoved, Dismissal{"Why", 0});
  const FakePlayer& back = game.connect("ann");
  game.run(1);
  EXPECT_EQ(back.down.closed, CloseReason::kRemoved);
}

TEST(StruckRecords, TakeTheLivingSnakeWithThem) {
  FakeGame game(quiet_room());
  seat_account(game, "ann");
  game.room.strike_record("ann");
  game.room.dismiss("ann", CloseReason::kBanned);
  EXPECT_THAT(game.room.take_events().results, ::testing::IsEmpty());
}

TEST(SecurityModes, SayWhoseClientIsBelieved) {
  for (const Security security : {Security::kHigh, Security::kMedium, Security::kLow}) {
    for (const bool admin : {false, true}) {
      FakeGame game(with_security(security));
      FakePlayer& wall = seat_account(game, "wall");
      FakePlayer& cheat = seat_account(game, "cheat", admin);
      make_dishonest(cheat);
      game.run(0.2);
      drive_into(game, cheat, wall);
      const bool believed = security == Security::kLow || (security == Security::kMedium && admin);
      EXPECT_EQ(cheat.death_notices.empty(), believed);
      EXPECT_EQ(wall.seating.security, security);
    }
  }
}

TEST(SecurityModes, AnHonestClientReportsItsCrashAndThatLifeCountsForNobody) {
  FakeGame game(with_security(Security::kMedium));
  FakePlayer& wall = seat_account(game, "wall");
  FakePlayer& admin = seat_account(game, "admin", true);
  ASSERT_TRUE(game.world().lives[game.snake_id("admin")].judges_itself);
  drive_into(game, admin, wall);
  EXPECT_EQ(admin.death_notices.at(0).killer->name, "wall");
  wall.client.ask(Leave{});
  game.run(0.1);
  EXPECT_THAT(game.room.take_events().results,
              ::testing::ElementsAre(::testing::FieldsAre('w', ::testing::_, 0, ::testing::_, true,
                                                          ::testing::_, "free")));
}

TEST(SecurityModes, TheServerStillDecidesAtTheBorderAndForASilentClient) {
  FakeGame game(with_security(Security::kLow));
  FakePlayer& wall = seat_account(game, "wall");
  FakePlayer& cheat = seat_account(game, "cheat");
  FakePlayer& hidden = seat_account(game, "hidden");
  FakePlayer& stalled = seat_account(game, "stalled");
  make_dishonest(cheat);
  put(game, cheat, {game.world().border.half_width, 0}, 0);
  hidden.frame_ms = 0;
  stalled.up.blocked_until_ms = game.now_ms() + 9000;
  put(game, hidden, at(3000, 3000), 0);
  put(game, stalled, at(-3000, 3000), 0);
  game.run(1.6);
  drive_into(game, hidden, wall);
  drive_into(game, stalled, wall);
  EXPECT_EQ(cheat.death_notices.at(0).cause, Cause::kBorder);
  EXPECT_EQ(hidden.death_notices.size() + stalled.death_notices.size(), 2);
}

TEST(SecurityModes, AReportKillsOnlyItsSenderCreditsNobodyFarAndIsIgnoredOnHigh) {
  for (const Security security : {Security::kHigh, Security::kLow}) {
    FakeGame game(with_security(security));
    FakePlayer& far = seat_account(game, "far");
    FakePlayer& sender = seat_account(game, "sender");
    put(game, far, at(5000, 0), 90);
    put(game, sender, {}, 0);
    game.run(0.1);
    sender.client.ask(Crash{game.snake_id("far").index});
    game.run(0.2);
    EXPECT_EQ(sender.death_notices.size(), security == Security::kLow ? 1 : 0);
    EXPECT_TRUE(far.death_notices.empty() && far.kills.empty());
  }
}

TEST(Offences, AreDroppedAndCountedAndOnlyRepeatedOnesDisconnect) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann");
  const auto send_early = [&](int inputs) {
    for (int i = 0; i < inputs; ++i) {
      player.client.ask(Input{game.world().tick + 100'000, {512}});
    }
    game.run(0.5);
  };
  send_early(30);
  EXPECT_EQ(game.room.counters().dropped_inputs, 30);
  EXPECT_EQ(snake_of(game, player).steer.heading, 0);
  EXPECT_FALSE(player.down.closed);
  send_early(40);
  EXPECT_EQ(player.down.closed, CloseReason::kFlooding);
  EXPECT_THAT(game.room.take_events().offenders,
              ::testing::ElementsAre(::testing::Pair("ann", Offence::kEarlyInput)));
}

TEST(Offences, NeverComeOfLag) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann", {300, 120, 2500, 5000});
  player.before_draw = [](FakePlayer& p) {
    p.client.steer({static_cast<std::uint16_t>(p.random.below(1024))});
  };
  game.run(40);
  game.asleep_until_ms = game.now_ms() + 60'000;
  game.run(70);
  EXPECT_FALSE(player.down.closed);
  EXPECT_EQ(game.room.counters().dropped_packets, 0);
}

}  // namespace
}  // namespace coil::room
