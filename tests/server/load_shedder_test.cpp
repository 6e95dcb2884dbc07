#include "server/rooms/load_shedder.hpp"

#include <gtest/gtest.h>

namespace coil::server {
namespace {

using namespace std::chrono_literals;

// `sending` and `bots` are what they would take with nothing left out.
void run_ticks(LoadShedder& shedder, int ticks, Clock::duration playing, Clock::duration sending,
               Clock::duration bots = {}) {
  for (int i = 0; i < ticks; ++i) {
    const Clock::duration sent = sending / shedder.send_interval();
    const Clock::duration thought = bots / shedder.bot_slowdown();
    shedder.count_tick({playing + sent + thought, sent, thought});
  }
}

TEST(LoadShedders, ShedNothingWhileTicksFit) {
  LoadShedder shedder(30);
  run_ticks(shedder, 300, 10ms, 19ms, 1ms);
  EXPECT_EQ(shedder.send_interval(), 1);
  EXPECT_EQ(shedder.bot_slowdown(), 1);
}

TEST(LoadShedders, IgnoreAHiccupAndALaptopsSleep) {
  for (const Clock::duration pause : {Clock::duration(300ms), Clock::duration(1h)}) {
    for (int lead_in = 0; lead_in < 40; ++lead_in) {
      LoadShedder shedder(30);
      run_ticks(shedder, lead_in, 5ms, 5ms);
      run_ticks(shedder, 1, pause, 0ms);
      for (int i = 0; i < 60; ++i) {
        run_ticks(shedder, 1, 5ms, 5ms);
        ASSERT_FALSE(shedder.busy());
      }
    }
  }
}

TEST(LoadShedders, AfterAFullSecondOfOverrunsSendJustRarelyEnoughAndStillTakePlayers) {
  LoadShedder shedder(30);
  run_ticks(shedder, 14, 10ms, 60ms);
  EXPECT_EQ(shedder.send_interval(), 1);
  run_ticks(shedder, 1, 10ms, 60ms);
  EXPECT_EQ(shedder.send_interval(), 2);
  run_ticks(shedder, 30, 10ms, 60ms);
  for (int second = 0; second < 20; ++second) {
    run_ticks(shedder, 30, 10ms, 60ms);
    ASSERT_EQ(shedder.send_interval(), 3);
  }
  EXPECT_TRUE(shedder.busy());
  EXPECT_FALSE(shedder.overloaded());
}

TEST(LoadShedders, TakePlayersWhileTheRarestFramesFit) {
  LoadShedder shedder(30);
  run_ticks(shedder, 300, 12ms, 80ms);
  EXPECT_EQ(shedder.send_interval(), LoadShedder::kMaxSendInterval);
  EXPECT_FALSE(shedder.overloaded());
  run_ticks(shedder, 60, 20ms, 80ms);
  EXPECT_TRUE(shedder.overloaded());
  run_ticks(shedder, 300, 10ms, 80ms);
  EXPECT_EQ(shedder.send_interval(), LoadShedder::kMaxSendInterval);
  EXPECT_FALSE(shedder.overloaded());
}

TEST(LoadShedders, SlowBotsBeforeAnyPersonLosesAFrame) {
  LoadShedder shedder(30);
  for (int tick = 0; tick < 600; ++tick) {
    run_ticks(shedder, 1, 5ms, 5ms, 36ms);
    ASSERT_EQ(shedder.send_interval(), 1);
  }
  EXPECT_EQ(shedder.bot_slowdown(), 4);
  EXPECT_FALSE(shedder.busy());
}

TEST(LoadShedders, StopAtTheirLimitsAndRecoverWhenTheLoadGoes) {
  LoadShedder shedder(30);
  run_ticks(shedder, 300, 50ms, 10ms, 50ms);
  EXPECT_EQ(shedder.send_interval(), LoadShedder::kMaxSendInterval);
  EXPECT_EQ(shedder.bot_slowdown(), 8);
  EXPECT_TRUE(shedder.overloaded());
  run_ticks(shedder, 28 * 30, 5ms, 10ms, 1ms);
  EXPECT_EQ(shedder.send_interval(), 1);
  EXPECT_EQ(shedder.bot_slowdown(), 1);
}

}  // namespace
}  // namespace coil::server
