// Who gets which frames from a busy room.
#include <gtest/gtest.h>

#include "tests/room/staging.hpp"

namespace coil::room {
namespace {

class BusyRoom : public ::testing::Test {
 protected:
  BusyRoom() { game.room.set_send_interval(5); }

  // Ann's, in two seconds. She must still get every tick.
  std::size_t count_frames() {
    game.run(0.2);
    const std::size_t before = ann.down.messages_sent;
    game.run(2);
    EXPECT_NEAR(ann.client.replica().tick, game.world().tick, 5);
    EXPECT_EQ(ann.client.desyncs(), 0);
    return ann.down.messages_sent - before;
  }

  FakeGame game{quiet_room()};
  FakePlayer& ann = settle(game, "ann");
  FakePlayer& bo = settle(game, "bo");
};

TEST_F(BusyRoom, SendsSeveralTicksInAFrameToAPlayerWhoIsAlone) {
  put(game, ann, arena::at(0, 0), 0);
  put(game, bo, arena::at(0, 600), 0);
  EXPECT_NEAR(count_frames(), 12, 1);
}

TEST_F(BusyRoom, SendsEveryTickNearAnotherHead) {
  put(game, ann, arena::at(0, 0), 0);
  put(game, bo, arena::at(0, 200), 0);
  EXPECT_NEAR(count_frames(), 60, 1);
}

TEST_F(BusyRoom, SendsEveryTickBesideABodyWhoseHeadIsFarAway) {
  put(game, ann, arena::at(0, 0), 0);
  put(game, bo, arena::at(1000, 70), 0, 2000);
  EXPECT_NEAR(count_frames(), 60, 1);
}

TEST_F(BusyRoom, SendsEveryTickNearTheBorder) {
  const float radius = engine::to_units(game.world().border.half_height);
  put(game, ann, arena::at(-200, radius - 100), 0);
  EXPECT_NEAR(count_frames(), 60, 1);
}

TEST_F(BusyRoom, TellsOfADeathAtOnceAndThenSendsLess) {
  for (int wait_ticks = 0; wait_ticks < 5; ++wait_ticks) {
    ann.client.ask(Play{});
    game.run(0.5 + wait_ticks / 30.0);
    ann.death_notices.clear();
    game.room.kill("ann", arena::Cause::kKilled);
    game.run(0.035);
    EXPECT_EQ(ann.death_notices.size(), 1);
  }
  EXPECT_NEAR(count_frames(), 12, 1);
}

}  // namespace
}  // namespace coil::room
