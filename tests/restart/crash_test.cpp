// What is there after kill -9 and a start.
#include "tests/restart/restarting_server.hpp"

namespace coil::server {
namespace {

using RestartAfterCrash = RestartingServer;
using testing::AllOf;
using testing::Gt;
using testing::Lt;

TEST_F(RestartAfterCrash, KeepsTheLinkTheSettingsTheOwnerAKickAndThePodium) {
  start();
  create_room(7);
  const peer::Reply seat = join_as_owner();
  Browser pest(port);
  const peer::Reply pests_seat = join(pest, "Pest");
  peer::Player before(port, seat);
  peer::Player kicked(port, pests_seat);
  ASSERT_TRUE(kicked.play_until_alive() && before.play_until_alive());
  before.kick(kicked.seating->member);
  before.start_round();
  ASSERT_TRUE(
      before.play_until([&] { return before.is_in_round() && !before.scores.top.empty(); }));
  before.post_as_host("round", R"({"action": "end"})");
  ASSERT_TRUE(before.play_until([&] { return !before.is_in_round(); }));
  wait_for_checkpoint_with(R"("results":[{)");
  stop(SIGKILL);

  start();
  EXPECT_EQ(describe_room().json("seats"), "7");
  EXPECT_EQ(close_code_for(pests_seat), "4008 kicked");
  EXPECT_EQ(join(pest).json("error"), "kicked");
  peer::Player after(port, seat);
  after.client.ask(protocol::Play{});
  ASSERT_TRUE(after.play_until([&] { return after.snake() && !after.party.members.empty(); }));
  EXPECT_TRUE(after.is_owner());
  EXPECT_LT(after.snake()->snake.mass, kLarge);
  ASSERT_THAT(after.scores.top, SizeIs(1));
  EXPECT_EQ(after.scores.top[0].badge.name, "Olga");
  EXPECT_EQ(after.scores.top[0].figures.best_mass, before.scores.top[0].figures.best_mass);
}

TEST_F(RestartAfterCrash, KeepsARoomFromTheMomentItsCreationIsAnswered) {
  start();
  const auto asked = Clock::now();
  create_room();
  const bool waited_for_disk = Clock::now() - asked < std::chrono::seconds(1);
  // The answer waits for the disk for a second at most.
  if (!waited_for_disk) wait_for_checkpoint_with(code);
  stop(SIGKILL);
  start();
  EXPECT_EQ(describe_room().status, 200);
}

TEST_F(RestartAfterCrash, APublicSeatGetsANewSnake) {
  start();
  const peer::Reply seat = owner.join("Ada");
  ASSERT_GE(mass_in(seat), kLarge);
  wait_for_checkpoint_with(seat.json("token"));
  stop(SIGKILL);
  start();
  EXPECT_THAT(mass_in(seat), AllOf(Gt(0), Lt(kLarge)));
}

TEST_F(RestartAfterCrash, NeverRestoresOneSnapshotTwice) {
  const peer::Reply seat = play_and_stop();
  EXPECT_THAT(start(), HasSubstr("2 of the games will go on exactly"));
  stop(SIGKILL);
  EXPECT_THAT(start(), HasSubstr("0 of the games will go on exactly"));
  EXPECT_THAT(mass_in(seat), AllOf(Gt(0), Lt(kLarge)));
}

}  // namespace
}  // namespace coil::server
