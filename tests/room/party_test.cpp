#include <gmock/gmock.h>

#include "tests/room/private_room.hpp"

namespace coil::room {
namespace {

using arena::at;
using ::testing::ElementsAre;

TEST(Kicks, ReachOnlyALowerRoleAndLast) {
  FakeGame game(private_room());
  const FakePlayer& owner = admit(game, "owner", true);
  const FakePlayer& pest = admit(game, "pest", false);
  const FakePlayer& other = admit(game, "other", false);
  EXPECT_EQ(owner.seating.role, Role::kOwner);
  EXPECT_EQ(pest.seating.role, Role::kMember);
  EXPECT_THAT(names_of(other.party.members), ElementsAre("owner", "pest", "other"));

  EXPECT_FALSE(game.room.kick(other.seating.member, Role::kMember));
  EXPECT_FALSE(game.room.kick(owner.seating.member, Role::kOwner));
  EXPECT_FALSE(game.room.is_member(999));
  EXPECT_TRUE(game.room.kick(pest.seating.member, Role::kOwner));
  game.run(1);
  EXPECT_EQ(pest.down.closed, engine::CloseReason::kKicked);
  EXPECT_EQ(game.world().snakes.size(), 2);
  EXPECT_THAT(names_of(other.party.members), ElementsAre("owner", "other"));
  EXPECT_EQ(game.room.reserve({"new token", {"new name"}, "pest"}), Admission::kKicked);
}

TEST(Rounds, StartEveryoneAfreshTallyKillsAndEndOnAPodium) {
  FakeGame game(private_room());
  FakePlayer& owner = admit(game, "owner", true);
  FakePlayer& ann = admit(game, "ann", false);
  FakePlayer& bo = admit(game, "bo", false);
  const FakePlayer& screen = admit(game, "screen", false, true);
  run_into(game, ann, bo);
  const auto food_before = arena::count_food(game.world()).mass;

  game.room.submit(StartRound{10});
  game.run(1);
  ASSERT_EQ(game.world().snakes.size(), 3);
  EXPECT_EQ(snake_of(game, bo).mass, 10);
  EXPECT_TRUE(bo.death_notices.empty());
  EXPECT_LE(arena::count_food(game.world()).mass, food_before);
  EXPECT_EQ(screen.round.phase, RoundPhase::kRunning);
  EXPECT_NEAR(screen.round.phase_deadline - game.world().tick, 9 * 30, 2);

  // Its greatest size in the round is what breaks the tie with bo.
  put(game, owner, at(3000, 3000), 0, 500);
  game.run(0.1);
  run_into(game, owner, ann);
  game.room.submit(StartRound{60});
  run_into(game, bo, ann);
  game.run(1);
  EXPECT_EQ(screen.scores.top.at(0).figures.kills, 2);
  EXPECT_EQ(ann.own_kills, 2);
  game.run(8);
  EXPECT_EQ(screen.round.phase, RoundPhase::kPodium);
  EXPECT_THAT(names_of(screen.scores.top), ElementsAre("ann", "owner", "bo"));
  EXPECT_EQ(screen.scores.top[1].figures.kills, 0);
  EXPECT_EQ(screen.scores.top[1].figures.best_mass, 500);

  const FakePlayer& reloaded = game.connect("bo");
  game.run(0.2);
  EXPECT_EQ(reloaded.scores.top, screen.scores.top);
  game.run(12);
  EXPECT_EQ(screen.round.phase, RoundPhase::kFreePlay);
  EXPECT_EQ(screen.scores.top.size(), 3);
  EXPECT_EQ(game.room.counters().desyncs, 0);
}

TEST(Rounds, KeepTheScoresOfThoseWhoLeaveAndEndWhenTheOwnerSays) {
  FakeGame game(private_room());
  FakePlayer& owner = admit(game, "owner", true);
  FakePlayer& ann = admit(game, "ann", false);
  game.room.submit(StartRound{600});
  game.run(0.5);
  run_into(game, owner, ann);
  ann.client.ask(Leave{});
  game.run(1.1);
  EXPECT_EQ(ann.down.closed, engine::CloseReason::kLeft);
  EXPECT_EQ(game.world().snakes.size(), 0);
  EXPECT_THAT(names_of(owner.scores.top), ElementsAre("ann", "owner"));
  EXPECT_TRUE(owner.scores.top.at(0).left);

  FakePlayer& again = game.admit({"another token", {"ann again"}, "ann"});
  game.run(1.1);
  EXPECT_EQ(owner.round.phase, RoundPhase::kRunning);
  EXPECT_THAT(names_of(owner.scores.top), ElementsAre("ann again", "owner"));
  EXPECT_EQ(owner.scores.top.at(0).figures.kills, 1);

  again.client.ask(Leave{});
  game.room.submit(EndRound{});
  game.run(0.6);
  EXPECT_THAT(names_of(owner.scores.top), ElementsAre("ann again", "owner"));
}

TEST(Owners, WhoStayDeadGoOnAsSpectators) {
  RoomOptions options = private_room();
  options.idle_seconds = 5;
  FakeGame game(options);
  FakePlayer& owner = admit(game, "owner", true);
  put(game, owner, {game.world().border.half_width, 0}, 0);
  game.run(7);
  EXPECT_FALSE(owner.down.closed);
  EXPECT_TRUE(owner.party.members.at(0).watching);
}

TEST(Spectators, FollowTheLeaderThenTheNextAndMoveOnFromADeath) {
  FakeGame game(private_room());
  settle(game, "small", {}, 20);
  FakePlayer& large = settle(game, "large", {}, 90);
  put(game, large, at(5000, 5000), 180, 90);
  game.run(1);
  FakePlayer& watcher = admit(game, "watcher", false, true);
  const auto watched = [&] {
    const SeenSnake* seen = watcher.client.replica().followed();
    return seen == nullptr ? "" : seen->profile.name;
  };
  EXPECT_EQ(game.world().snakes.size(), 2);
  EXPECT_EQ(watched(), "large");
  EXPECT_EQ(watcher.rank, 0);

  watcher.client.steer({500});
  watcher.client.ask(Watch{});
  game.run(1);
  EXPECT_EQ(watched(), "small");
  EXPECT_EQ(watcher.client.prediction().own(), nullptr);
  EXPECT_EQ(game.world().snakes[game.snake_id("small")].steer.heading, 0);

  watcher.client.ask(Watch{});
  game.run(1);
  put(game, large, {game.world().border.half_width, 0}, 0);
  game.run(1);
  EXPECT_EQ(watched(), "");
  game.run(1);
  EXPECT_EQ(watched(), "small");
  EXPECT_EQ(game.room.counters().desyncs, 0);
}

TEST(Spectators, TakeNoPlayersPlaceAndPlayOnlyWhenOneIsFree) {
  RoomOptions options = private_room();
  options.seats = 1;
  FakeGame game(options);
  FakePlayer& watcher = admit(game, "watcher", false, true);
  FakePlayer& player = admit(game, "player", false);
  EXPECT_EQ(game.room.reserve({"third"}), Admission::kFull);
  watcher.client.ask(Play{});
  game.run(1);
  EXPECT_FALSE(game.snake_id("watcher"));
  EXPECT_EQ(watcher.refusals, 1);

  put(game, player, {game.world().border.half_width, 0}, 0);
  game.run(0.2);
  player.client.ask(Watch{});
  game.run(0.2);
  watcher.client.ask(Play{});
  game.run(0.2);
  EXPECT_TRUE(game.snake_id("watcher"));
}

TEST(Teleports, WorkOnlyOnADebugServerAndInsideTheBorder) {
  for (const bool debug : {false, true}) {
    RoomOptions options = quiet_room();
    options.debug = debug;
    FakeGame game(options);
    FakePlayer& player = settle(game, "ann");
    EXPECT_EQ(player.seating.debug, debug);
    player.client.ask(Teleport{at(0, 9000)});
    player.client.ask(Teleport{at(0, 90'000)});
    game.run(0.1);
    EXPECT_EQ(player.client.replica().own()->body.head().y, at(0, debug ? 9000 : 300).y);
    EXPECT_EQ(player.client.replica().window.contains(engine::Chunk::at(at(0, 9000))), debug);
    EXPECT_EQ(player.client.desyncs(), 0);
  }
}

TEST(Feed, AStormOfJoinsIsAFewNoticesThatCountThemAll) {
  RoomOptions options = quiet_room();
  options.seats = 100;
  FakeGame game(options);
  const FakePlayer& first = game.join("first");
  for (int i = 0; i < 60; ++i) {
    game.run(0.05);
    game.join(std::to_string(i)).frame_ms = 0;
  }
  game.run(4);
  EXPECT_LE(first.join_leave_notices.size(), 3);
  std::uint32_t joined = 0;
  for (const JoinLeaveNotice& notice : first.join_leave_notices) {
    joined += 1 + notice.others;
  }
  EXPECT_EQ(joined, 61);
  EXPECT_EQ(first.join_leave_notices[0].first.name, "first");
}

TEST(Feed, AMassacreIsAFewLinesButTheKillerHearsOfEveryKill) {
  RoomOptions options = quiet_room();
  options.seats = 12;
  FakeGame game(options);
  FakePlayer& wall = game.join("wall");
  const FakePlayer& bystander = game.admit({.token = "bystander", .watching = true});
  std::vector<FakePlayer*> victims(10);
  std::ranges::generate(victims, [&] { return &game.join(std::to_string(game.room.people())); });
  game.run(2.9);
  put(game, wall, at(0, 1000), 90, 3000);
  for (std::size_t i = 0; i < victims.size(); ++i) {
    put(game, *victims[i], at(-70, -100.0F * static_cast<float>(i)), 0);
  }
  game.run(1);
  EXPECT_EQ(wall.kills.size(), 10);
  EXPECT_THAT(bystander.kills.size(), ::testing::AllOf(::testing::Ge(1), ::testing::Le(4)));
  EXPECT_EQ(bystander.kills.at(0).killer.name, "wall");
}

TEST(Skins, ReachEveryoneWhoSeesTheSnake) {
  FakeGame game(quiet_room());
  const Profile dressed{"ann", {7, {1, 2, 3, 4, 5, 6, 7, 255}, 10}};
  FakePlayer& ann = game.admit({"ann", dressed});
  const FakePlayer& bo = settle(game, "bo");
  put(game, ann, {}, 0);
  game.run(0.5);
  EXPECT_EQ(bo.client.replica().find(game.snake_id("ann").index)->profile, dressed);
}

}  // namespace
}  // namespace coil::room
