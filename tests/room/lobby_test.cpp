// Who is ready, who is let in, and who hosts.
#include <gmock/gmock.h>

#include "tests/room/private_room.hpp"

namespace coil::room {
namespace {

using ::testing::ElementsAre;

class Lobby : public ::testing::Test {
 protected:
  void set(bool RoomInfo::* flag, bool on) {
    options.info.*flag = on;
    game.room.change_options(options);
    game.run(0.6);
  }

  RoomOptions options = private_room();
  FakeGame game{options};
  FakePlayer& owner = admit(game, "owner", true);
  FakePlayer& ada = admit(game, "ada", false);
};

TEST_F(Lobby, ShowsWhoIsReadyUntilARoundStarts) {
  ada.client.ask(Ready{true});
  game.run(0.6);
  EXPECT_TRUE(owner.party.members.at(1).ready);
  EXPECT_FALSE(owner.party.members.at(0).ready);
  game.room.submit(StartRound{60});
  game.run(0.6);
  EXPECT_FALSE(owner.party.members.at(1).ready);
}

TEST_F(Lobby, ALockKeepsOutAllButThoseWhoHaveBeenInEvenAfterARestart) {
  ada.client.ask(Leave{});
  set(&RoomInfo::locked, true);
  EXPECT_TRUE(owner.info.locked);
  const FakeGame restarted(options, game.room.checkpoint());
  for (const Room* room : {&std::as_const(game.room), &restarted.room}) {
    EXPECT_EQ(admission_of(room->state(), {.identity = "private window"}), Admission::kLocked);
    EXPECT_EQ(admission_of(room->state(), {.identity = "new", .watching = true}),
              Admission::kLocked);
    EXPECT_EQ(admission_of(room->state(), {.identity = "ada"}), Admission::kReserved);
    EXPECT_EQ(admission_of(room->state(), {.identity = "laptop", .owner = true}),
              Admission::kReserved);
  }
}

TEST_F(Lobby, SomeoneWhoWaitsForApprovalSeesNothingTakesNoSeatAndStaysConnected) {
  set(&RoomInfo::approval, true);
  FakePlayer& first = admit(game, "first", false);
  const FakePlayer& second = admit(game, "second", false);
  first.client.ask(Play{});
  game.run(30);
  EXPECT_EQ(first.seating.wait, Wait::kForApproval);
  EXPECT_FALSE(first.down.closed || first.client.in_sync());
  EXPECT_TRUE(first.party.members.empty());
  EXPECT_EQ(owner.info.pending, 2);
  EXPECT_EQ(game.room.players(), 2);

  EXPECT_TRUE(game.room.admit(first.seating.member));
  EXPECT_FALSE(game.room.admit(second.seating.member));
  game.room.decline(second.seating.member);
  game.run(0.6);
  EXPECT_NE(first.client.replica().own(), nullptr);
  EXPECT_THAT(names_of(first.party.members), ElementsAre("owner", "ada", "first"));
  EXPECT_EQ(second.down.closed, engine::CloseReason::kDeclined);
}

TEST_F(Lobby, TurningApprovalOffLetsInThoseWhoWait) {
  set(&RoomInfo::approval, true);
  const FakePlayer& late = admit(game, "late", false);
  set(&RoomInfo::approval, false);
  EXPECT_NE(late.client.replica().own(), nullptr);
}

TEST_F(Lobby, ThoseWhoWaitComeInOnceThereIsNeitherApprovalNorALock) {
  set(&RoomInfo::approval, true);
  const FakePlayer& late = admit(game, "late", false);
  set(&RoomInfo::locked, true);
  set(&RoomInfo::approval, false);
  EXPECT_EQ(late.seating.wait, Wait::kForApproval);
  set(&RoomInfo::locked, false);
  EXPECT_NE(late.client.replica().own(), nullptr);
}

TEST(Access, AKickOfAnAccountKeepsItsOtherBrowsersOutOfALockedRoom) {
  Access access;
  access.add_admitted({.browser = 1, .account = 7});
  access.add_admitted({.browser = 2, .account = 7});
  access.add_kick({.browser = 1, .account = 7}, false);
  EXPECT_FALSE(access.is_admitted({.browser = 2}));
}

TEST_F(Lobby, ACoHostStaysOneOnComingBackAndNobodyStandsInBesideThem) {
  const FakePlayer& bo = admit(game, "bo", false);
  game.room.set_co_host(bo.seating.member, true);
  EXPECT_FALSE(game.room.kick(bo.seating.member, Role::kCoHost));
  game.room.dismiss("bo", engine::CloseReason::kIdle);
  const FakePlayer& back = game.admit({"new token", {"bo"}, "bo"});
  owner.client.ask(Leave{});
  game.run(1);
  EXPECT_EQ(back.seating.role, Role::kCoHost);
  EXPECT_EQ(ada.seating.role, Role::kMember);
}

TEST_F(Lobby, AnEventHasNoStandInAndDropsNobodyWhoWaits) {
  options.idle_seconds = 5;
  set(&RoomInfo::event, true);
  owner.client.ask(Leave{});
  game.room.kill("ada", arena::Cause::kKilled);
  game.run(10);
  EXPECT_EQ(ada.seating.role, Role::kMember);
  EXPECT_FALSE(ada.down.closed);
}

}  // namespace
}  // namespace coil::room
