// One person is one player: in scores, names, kicks and the ownership of a room.
#include <gmock/gmock.h>

#include "tests/room/private_room.hpp"

namespace coil::room {
namespace {

using engine::CloseReason;
using ::testing::ElementsAre;

// A round that an owner watches, in which bob has killed ada once.
class People : public ::testing::Test {
 protected:
  People() {
    game.room.submit(StartRound{600});
    game.run(0.6);
    run_into(game, ada, bob);
    game.run(0.6);
  }

  FakePlayer& second_tab_of_bob() {
    FakePlayer& tab = game.admit({"tab", {"bob"}, "bob"});
    game.run(0.6);
    return tab;
  }

  std::vector<std::string> podium() {
    game.room.submit(EndRound{});
    game.run(0.6);
    return names_of(owner.scores.top);
  }

  FakeGame game{private_room()};
  FakePlayer& owner = admit(game, "owner", true, true);
  FakePlayer& ada = admit(game, "ada", false);
  FakePlayer& bob = admit(game, "bob", false);
};

TEST_F(People, GetTheirSeatSnakeAndScoreBackAfterClosingATab) {
  const Guest again{"new token", {"bobby"}, "bob"};
  const engine::Id snake = game.snake_id("bob");
  EXPECT_EQ(abandoned_seat_of(game.room.state(), again), nullptr);
  game.hang_up(bob);
  EXPECT_EQ(abandoned_seat_of(game.room.state(), {"other", {"bob"}, "other browser"}), nullptr);
  const Seat* own = abandoned_seat_of(game.room.state(), again);
  ASSERT_NE(own, nullptr);
  const FakePlayer& back = game.connect(game.room.reclaim(*own, again).guest.token);
  game.run(0.6);
  EXPECT_EQ(game.snake_id("bob"), snake);
  EXPECT_EQ(back.client.replica().own()->profile.name, "bobby");
  EXPECT_THAT(podium(), ElementsAre("bobby", "ada"));
  EXPECT_EQ(owner.scores.top[0].figures.kills, 1);
}

TEST_F(People, WhoseLinkHasGoneSilentHaveAbandonedTheirSeat) {
  bob.up.blocked_until_ms = game.now_ms() + 60'000;
  game.run(2);
  EXPECT_EQ(abandoned_seat_of(game.room.state(), {.identity = "bob"}), nullptr);
  game.run(2);
  EXPECT_EQ(abandoned_seat_of(game.room.state(), {.identity = "bob"}), game.room.seat_of("bob"));
}

TEST_F(People, WhoseSocketNeverOpenedHaveAbandonedTheirSeat) {
  game.room.reserve({"token", {"cy"}, "cy"});
  EXPECT_EQ(abandoned_seat_of(game.room.state(), {.identity = "cy"}), nullptr);
  game.run(1.1);
  EXPECT_EQ(abandoned_seat_of(game.room.state(), {.identity = "cy"}), game.room.seat_of("token"));
}

TEST_F(People, WithTwoLiveTabsAreToldApartAndCannotScoreOffThemselves) {
  FakePlayer& tab = second_tab_of_bob();
  run_into(game, tab, bob);
  EXPECT_EQ(tab.death_notices.size(), 1);
  EXPECT_THAT(podium(), ::testing::UnorderedElementsAre("bob", "ada", "bob (2)"));
  EXPECT_EQ(owner.scores.top[0].figures.kills, 1);
}

TEST_F(People, HaveOneScoreOnceEitherOfTheirTabsHasClosed) {
  second_tab_of_bob();
  game.hang_up(bob);
  EXPECT_THAT(podium(), ElementsAre("bob (2)", "ada"));
  EXPECT_EQ(owner.scores.top[0].figures.kills, 1);
}

TEST_F(People, HaveOneScoreHoweverOftenTheyLeave) {
  FakePlayer& tab = second_tab_of_bob();
  bob.client.ask(Leave{});
  tab.client.ask(Leave{});
  EXPECT_THAT(podium(), ::testing::SizeIs(2));
  EXPECT_EQ(owner.scores.top[0].figures.kills, 1);
}

TEST_F(People, AreKickedFromEveryTabAndToldEvenIfALinkWasDown) {
  const FakePlayer& tab = second_tab_of_bob();
  game.hang_up(bob);
  game.room.kick(tab.seating.member, Role::kOwner);
  game.run(0.2);
  const FakePlayer& back = game.connect("bob");
  game.run(0.2);
  EXPECT_EQ(tab.down.closed, CloseReason::kKicked);
  EXPECT_EQ(back.down.closed, CloseReason::kKicked);
  EXPECT_THAT(podium(), ElementsAre("ada"));
}

TEST_F(People, WhomAnAdminRemovesLeaveThePodiumEvenWhileItIsShown) {
  EXPECT_THAT(podium(), ElementsAre("bob", "ada"));
  game.room.dismiss("bob", CloseReason::kRemoved);
  game.run(0.6);
  EXPECT_THAT(names_of(owner.scores.top), ElementsAre("ada"));
}

TEST_F(People, WhoAreBannedAfterLeavingLoseTheirScore) {
  bob.client.ask(Leave{});
  game.run(0.6);
  game.room.disqualify("bob", 0);
  EXPECT_THAT(podium(), ElementsAre("ada"));
}

TEST_F(People, KeepScoresAndKicksWhenTheRoomMoves) {
  bob.client.ask(Leave{});
  game.room.kick(ada.seating.member, Role::kOwner);
  game.run(0.6);
  FakeGame moved(private_room(), game.room.save());
  const FakePlayer& there = moved.connect("owner");
  const FakePlayer& kicked = moved.connect("ada");
  moved.run(0.6);
  EXPECT_THAT(names_of(there.scores.top), ElementsAre("bob"));
  EXPECT_EQ(kicked.down.closed, CloseReason::kKicked);
}

TEST_F(People, StandInForAnOwnerWhoHasGoneUntilTheOwnerIsBack) {
  game.hang_up(owner);
  game.run(9);
  EXPECT_EQ(ada.seating.role, Role::kMember);
  game.run(2);
  EXPECT_EQ(ada.seating.role, Role::kStandIn);
  EXPECT_EQ(bob.seating.role, Role::kMember);
  game.room.kick(bob.seating.member, Role::kStandIn);
  game.run(0.2);
  EXPECT_EQ(admission_of(game.room.state(), {.identity = "bob"}), Admission::kKicked);

  EXPECT_EQ(admit(game, "owner", true, true).seating.role, Role::kOwner);
  EXPECT_EQ(ada.seating.role, Role::kMember);
  EXPECT_EQ(admission_of(game.room.state(), {.identity = "bob"}), Admission::kReserved);
}

TEST(Owners, AreNotReplacedBeforeTheyHaveCome) {
  FakeGame game(private_room());
  EXPECT_EQ(admit(game, "early", false).seating.role, Role::kMember);
}

TEST(Names, StayWithinTheirLimitWhenNumbered) {
  FakeGame game(private_room());
  const auto snakes = [](int count) {
    std::string name;
    for (int i = 0; i < count; ++i) {
      name += "🐍";
    }
    return name;
  };
  game.room.reserve({"first", {snakes(24)}});
  game.room.reserve({"second", {snakes(24)}});
  EXPECT_EQ(game.room.seat_of("second")->guest.profile.name, snakes(20) + " (2)");
}

}  // namespace
}  // namespace coil::room
