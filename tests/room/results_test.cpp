// What a room reports of accounts' lives, and the K/D that it shows.
#include <gmock/gmock.h>

#include "tests/room/staging.hpp"

namespace coil::room {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::UnorderedElementsAre;

FakePlayer& seat(FakeGame& game, const std::string& name, AccountId account, Tally tally = {},
                 const std::string& browser = "") {
  FakePlayer& player = game.admit({.token = name,
                                   .profile = {name},
                                   .identity = browser.empty() ? name : browser,
                                   .account = account,
                                   .tally = tally});
  game.run(0.5);
  return player;
}

void meet_head_on(FakeGame& game, FakePlayer& one, FakePlayer& other) {
  put(game, one, arena::at(-60, 0), 0, 40);
  put(game, other, arena::at(60, 0), 180, 50);
  game.run(1);
}

TEST(Results, CreditNeitherSideOfAHeadOnAndMoveTheRatioInTheTopTen) {
  FakeGame game(quiet_room());
  FakePlayer& ann = seat(game, "ann", 1, {9, 3});
  FakePlayer& bo = seat(game, "bo", 2);
  game.run(1);
  EXPECT_EQ(bo.standings.top.at(0).ratio, 300);
  meet_head_on(game, ann, bo);
  EXPECT_THAT(game.room.take_events().results,
              UnorderedElementsAre(FieldsAre(1, 40, 0, 2, true, ::testing::_, "free"),
                                   FieldsAre(2, 50, 0, 1, true, ::testing::_, "free")));
  EXPECT_THAT(ann.kills, ElementsAre());
  EXPECT_EQ(ann.death_notices.at(0).kills, 0);
  EXPECT_EQ(ann.death_notices.at(0).killer.value().name, "bo");
  ann.client.ask(Play{});
  game.run(2.1);
  EXPECT_EQ(bo.standings.top.at(0).ratio, 225);
}

TEST(Results, CountNeitherBotsNorTheOwnBrowsersOtherTabAsKills) {
  RoomOptions options = quiet_room();
  options.bots = 1;
  options.bots_stay = true;
  FakeGame game(options);
  FakePlayer& ann = seat(game, "ann", 1);
  FakePlayer& tab = seat(game, "tab", 0, {}, "ann");
  put(game, ann, arena::at(0, 300), 90, 1000);
  edit_snake(game, game.world().bots.ids()[0], [](arena::Snake& snake, arena::Body& body) {
    snake.shield_ticks = 0;
    std::ranges::fill(body.points, arena::at(0, 0));
  });
  put(game, tab, arena::at(-50, 150), 0);
  game.run(0.5);
  ASSERT_EQ(ann.kills.size(), 2);
  ann.client.ask(Leave{});
  game.run(0.1);
  EXPECT_THAT(game.room.take_events().results,
              ElementsAre(FieldsAre(1, ::testing::Ge(1000), 0, 1, true, ::testing::_, "free")));
}

TEST(Results, HoldTheGreatestSizeOfTheLifeHoweverItEnds) {
  for (const bool leaves : {false, true}) {
    FakeGame game(quiet_room());
    FakePlayer& ann = seat(game, "ann", 1);
    put(game, ann, {}, 0, 500);
    ann.client.steer({.heading = 0, .boost = true});
    game.run(2);
    ASSERT_LT(snake_of(game, ann).mass, 500);
    leaves ? ann.client.ask(Leave{}) : game.room.kill("ann", arena::Cause::kKilled);
    game.run(0.2);
    EXPECT_EQ(game.room.take_events().results.at(0).size, 500);
  }
}

TEST(Standings, GiveANewcomerARowOfTheirOwnOnAShortBoard) {
  FakeGame game(quiet_room());
  game.join("ann");
  game.run(0.3);
  const FakePlayer& bo = game.join("bo");
  game.run(0.1);
  EXPECT_EQ(bo.standings.top.at(bo.rank - 1).badge.name, "bo");
}

TEST(Results, ComeFromNoPrivateRoom) {
  RoomOptions options = quiet_room();
  options.party = true;
  FakeGame game(options);
  FakePlayer& ann = seat(game, "ann", 1);
  meet_head_on(game, ann, seat(game, "bo", 2));
  ASSERT_EQ(ann.death_notices.size(), 1);
  EXPECT_THAT(game.room.take_events().results, ElementsAre());
}

TEST(Results, AClosedTabIsADeathOnceTheGracePeriodIsOver) {
  FakeGame game(quiet_room());
  FakePlayer& ann = seat(game, "ann", 1);
  put(game, ann, {}, 0);
  game.hang_up(ann);
  game.run(11);
  EXPECT_THAT(game.room.take_events().results,
              ElementsAre(FieldsAre(1, 10, 0, 10, true, ::testing::_, "free")));
}

}  // namespace
}  // namespace coil::room
