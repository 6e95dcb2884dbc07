// How a room treats a seat whose player has declared itself a bot.
#include <gmock/gmock.h>

#include "tests/room/private_room.hpp"

namespace coil::room {
namespace {

Guest bot_guest() {
  return {.token = "Robo", .profile = {.name = "Robo", .bot = true}, .identity = "Robo"};
}

RoomOptions taking_bots(RoomOptions options) {
  options.info.allow_bots = true;
  return options;
}

TEST(ProgrammedBots, GetInOnlyWhileTheRoomAllowsThem) {
  FakeGame game(private_room());
  EXPECT_EQ(game.room.reserve(bot_guest()), Admission::kNoBots);
  EXPECT_EQ(game.room.people(), 0);

  game.room.change_options(taking_bots(private_room()));
  const FakePlayer& bot = game.admit(bot_guest());
  const FakePlayer& ada = admit(game, "Ada", true);
  EXPECT_TRUE(ada.info.allow_bots);
  EXPECT_TRUE(ada.party.members.at(0).badge.bot);
  EXPECT_TRUE(ada.party.members.at(0).ready);

  game.room.change_options(private_room());
  game.run(1);
  EXPECT_EQ(bot.down.closed, engine::CloseReason::kNoBots);
  EXPECT_THAT(names_of(ada.party.members), ::testing::ElementsAre("Ada"));
}

TEST(ProgrammedBots, NeverStandInForTheOwnerOrJudgeThemselves) {
  RoomOptions options = taking_bots(private_room());
  options.security = Security::kLow;
  FakeGame game(options);
  FakePlayer& owner = admit(game, "Ada", true);
  const FakePlayer& bot = game.admit(bot_guest());
  const FakePlayer& bob = admit(game, "Bob", false);
  owner.client.ask(Leave{});
  game.run(1);
  EXPECT_EQ(std::pair(bot.seating.role, bot.seating.judges_itself),
            std::pair(Role::kMember, false));
  EXPECT_EQ(std::pair(bob.seating.role, bob.seating.judges_itself),
            std::pair(Role::kStandIn, true));
}

TEST(ProgrammedBots, GetASnakeUnaskedAfterACrashOfTheServer) {
  const RoomOptions options = taking_bots(private_room());
  FakeGame game(options);
  game.admit(bot_guest());
  game.run(0.6);
  FakeGame restored(options, game.room.checkpoint());
  restored.connect("Robo");
  restored.run(2);
  EXPECT_TRUE(restored.snake_id("Robo"));
}

TEST(ProgrammedBots, AddNothingToTheRecordOfWhoeverKillsThem) {
  FakeGame game(taking_bots(quiet_room()));
  FakePlayer& ada =
      game.admit({.token = "Ada", .profile = {"Ada"}, .identity = "Ada", .account = 7});
  FakePlayer& bot = game.admit(bot_guest());
  game.run(0.6);
  run_into(game, bot, ada);
  ASSERT_EQ(bot.death_notices.size(), 1);
  ada.client.ask(Leave{});
  game.run(0.5);
  const RoomEvents events = game.room.take_events();
  ASSERT_EQ(events.results.size(), 1);
  EXPECT_EQ(events.results[0].account, 7);
  EXPECT_EQ(events.results[0].kills, 0);
}

TEST(ProgrammedBots, CompeteInASeriesWithTheirTagWhereBuiltInOnesDoNot) {
  RoomOptions options = taking_bots(private_room());
  options.bots = 2;
  options.bots_stay = true;
  options.mode = {*match::find_mode("hill")};
  FakeGame game(options);
  game.admit(bot_guest());
  game.run(0.6);
  game.room.submit(StartRound{5});
  game.run(6);
  const RoomEvents events = game.room.take_events();
  ASSERT_EQ(events.rounds.size(), 1);
  EXPECT_EQ(events.rounds[0].results.size(), 3);
  ASSERT_EQ(events.rounds[0].standings.size(), 1);
  EXPECT_EQ(events.rounds[0].standings[0].profile, bot_guest().profile);
}

}  // namespace
}  // namespace coil::room
