// What real clients see of modes, power-ups and pauses.
#include <gmock/gmock.h>

#include "tests/room/private_room.hpp"

namespace coil::room {
namespace {

using ::testing::ElementsAre;
using ::testing::SizeIs;

RoomOptions room_of(std::string_view mode, int teams = 0) {
  RoomOptions options = private_room();
  options.seats = 6;
  options.mode = {*match::find_mode(mode), teams};
  return options;
}

TEST(ModesOnTheWire, NeverDesyncWithPowerUpsPausesAndChangesOfTeam) {
  for (const std::string_view key : match::kModeKeys) {
    const match::ModeIndex mode = *match::find_mode(key);
    RoomOptions options{
        .seats = 3, .bots = 12, .party = true, .mode = {mode, match::teams_for(mode, 2)}};
    options.rules.power_ups = true;
    options.rules.power_up_density = 1;
    options.rules.world_area_per_snake = 0.4F;
    FakeGame game(options, mode);
    FakePlayer& player = game.join("ann", {.round_trip_ms = 120, .jitter_ms = 20});
    game.admit({.token = "screen", .watching = true, .ghost = true, .projector = true}).frame_ms =
        0;
    std::size_t pickups = 0;
    game.after_tick = [&] { pickups += game.world().pickups.size(); };
    game.room.submit(StartRound{10, 2, 1});
    for (int second = 0; second < 28; ++second) {
      game.room.submit(match::SetPaused{second == 4});
      game.room.submit(match::SetTeam{1, static_cast<arena::Team>(1 + second / 3 % 2)});
      player.client.ask(Play{});
      player.client.steer({static_cast<std::uint16_t>(second * 300 % 1024), true});
      game.run(1);
    }
    EXPECT_GT(pickups, 3) << key;
    EXPECT_EQ(game.room.counters().desyncs, 0) << key;
    EXPECT_EQ(player.round.series_round, 2);
  }
}

TEST(ScoresOnTheWire, AreTheSameForOneWhoGotEveryUpdateAndOneWhoHasJustCome) {
  RoomOptions options = room_of("hill", 2);
  options.bots = 20;
  options.watching_seats = 5;
  FakeGame game(options);
  const FakePlayer& ann = game.join("ann");
  game.room.submit(StartRound{60});
  for (int turn = 0; turn < 5; ++turn) {
    game.room.rename("ann", "Ann " + std::to_string(turn));
    game.run(3);
    const FakePlayer& late = game.admit({.token = std::to_string(turn), .watching = true});
    game.run(1);
    EXPECT_THAT(ann.scores.top, SizeIs(protocol::kScoreRows));
    EXPECT_EQ(ann.scores, late.scores);
    for (const protocol::ScoreRow& row : ann.scores.top) {
      EXPECT_EQ(row.badge.name, game.room.match().state().find(row.id)->profile.name);
    }
  }
}

TEST(PowersOnTheWire, TakingFreeBoostOnASlowLinkCorrectsNoPrediction) {
  RoomOptions options = quiet_room();
  options.rules.power_ups = true;
  options.rules.power_up_density = 1;
  FakeGame game(options);
  FakePlayer& ann = settle(game, "ann", {.round_trip_ms = 200});
  game.run(20);
  const arena::Props& props = game.world().props;
  const auto is_free_boost = [&](engine::Id id) {
    return props.get<arena::PowerUp>(id).power == arena::Power::kFreeBoost &&
           props.get<arena::PowerUp>(id).expiry_tick > game.world().tick + 300 &&
           game.world().border.inset(props.get<engine::Transform>(id).position) >
               engine::to_subunits(3000);
  };
  const auto found = std::ranges::find_if(props.all<arena::PowerUp>().ids(), is_free_boost);
  ASSERT_NE(found, props.all<arena::PowerUp>().ids().end());
  put(game, ann,
      props.get<engine::Transform>(*found).position + engine::Vec{-400.0F * engine::kSubunits, 0},
      0);
  ann.before_draw = [](FakePlayer& player) { player.client.steer({0, true}); };
  game.run(1);

  const std::uint32_t corrections = ann.client.prediction().corrections();
  game.run(3);
  EXPECT_TRUE(snake_of(game, ann).boosting);
  EXPECT_EQ(ann.client.prediction().corrections(), corrections);
}

TEST(PowersOnTheWire, GoOnThroughAReconnectAreSeenByANewcomerAndEndWithTheSnake) {
  FakeGame game(quiet_room());
  FakePlayer& ann = settle(game, "ann");
  edit_snake(game, game.snake_id("ann"), [&](arena::Snake& snake, arena::Body& /*body*/) {
    give_power(snake, arena::Power::kMagnet, game.world().rules);
  });
  game.hang_up(ann);
  FakePlayer& back = game.connect("ann");
  const FakePlayer& bo = settle(game, "bo");
  const arena::Snake& seen = bo.client.replica().find(game.snake_id("ann").index)->snake;
  EXPECT_NEAR(seen.ticks_of(arena::Power::kMagnet), 11 * 30, 2);
  EXPECT_EQ(back.client.replica().own()->snake.power_ticks, seen.power_ticks);

  game.room.kill("ann", arena::Cause::kKilled);
  game.run(0.2);
  back.client.ask(Play{});
  game.run(0.2);
  EXPECT_FALSE(snake_of(game, back).has(arena::Power::kMagnet));
}

TEST(RoyaleRooms, LetTheDeadAndLatecomersWatchAndPutThemInTheNextRound) {
  FakeGame game(room_of("royale"));
  FakePlayer& ann = admit(game, "ann", true);
  FakePlayer& bo = admit(game, "bo", false);
  admit(game, "cy", false);
  game.room.submit(StartRound{600, 2, 1});
  game.run(4);
  run_into(game, ann, bo);
  ann.client.ask(Play{});
  const FakePlayer& late = admit(game, "late", false);
  game.run(2);
  for (const FakePlayer* waiting : {&std::as_const(ann), &late}) {
    EXPECT_EQ(waiting->seating.wait, Wait::kForNextRound);
    EXPECT_EQ(waiting->client.replica().camera.mode, CameraMode::kWatching);
  }
  EXPECT_EQ(late.scores.remaining, 2);
  EXPECT_TRUE(late.scores.top.at(2).out);
  EXPECT_EQ(ann.own_score.round.place, 3);

  game.room.kill("cy", arena::Cause::kKilled);
  game.run(3);
  EXPECT_EQ(late.seating.wait, Wait::kNone);
  EXPECT_EQ(late.scores.remaining, 4);
  EXPECT_THAT(names_of(late.series.top), ElementsAre("bo", "cy", "ann"));
  EXPECT_EQ(bo.own_score.series.points, 3);
}

TEST(PublicRounds, LetGoOfSomeoneWhoHasWalkedAway) {
  RoomOptions options = quiet_room();
  options.rules.world_area_min = 2;
  options.idle_seconds = 20;
  options.mode = match::open_arena_settings(*match::find_mode("royale"), 2, 10);
  FakeGame game(options);
  const FakePlayer& idle = game.join("idle");
  game.run(60);
  EXPECT_EQ(idle.down.closed, engine::CloseReason::kIdle);
}

TEST(TeamRooms, TellEachPlayerTheirTeamAndShowAllTeamsOnTheMap) {
  FakeGame game(room_of("teams", 2));
  const FakePlayer& ann = admit(game, "ann", true);
  const FakePlayer& bo = admit(game, "bo", false);
  game.run(1);
  EXPECT_EQ(ann.seating.team + bo.seating.team, 3);
  EXPECT_EQ(ann.party.members.at(1).badge.team, bo.seating.team);
  ASSERT_THAT(ann.team_map.marks, SizeIs(2));
  EXPECT_EQ(ann.team_map.marks[0].team + ann.team_map.marks[1].team, 3);

  game.room.submit(match::SetTeam{bo.seating.member, ann.seating.team});
  game.run(0.2);
  EXPECT_EQ(bo.seating.team, ann.seating.team);
}

TEST(Projectors, PreferPeopleSeeTheWholeFieldAndTakeNoSeat) {
  RoomOptions options{.seats = 1, .bots = 20, .bots_stay = true, .party = true};
  options.rules.shield_seconds = 30;
  options.rules.world_area_min = 150;
  FakeGame game(options);
  FakePlayer& screen =
      game.admit({.token = "screen", .watching = true, .ghost = true, .projector = true});
  game.run(1);
  EXPECT_TRUE(screen.client.replica().followed()->profile.bot);

  const FakePlayer& ann = admit(game, "ann", false);
  screen.client.ask(Play{});
  for (int second = 0; second < 4; ++second) {
    game.run(1);
    EXPECT_EQ(screen.client.replica().followed()->profile.name, "ann");
  }
  EXPECT_THAT(screen.overview.snakes, SizeIs(21));
  EXPECT_THAT(ann.overview.snakes, SizeIs(0));
  EXPECT_THAT(names_of(ann.party.members), ElementsAre("ann"));
}

}  // namespace
}  // namespace coil::room
