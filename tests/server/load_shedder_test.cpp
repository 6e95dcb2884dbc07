#include "server/rooms/load_shedder.hpp"

#include <gtest/gtest.h>

namespace coil::server {
namespace {

using namespace std::chrono_literals;

// `sending` is what sending to everyone on every tick would take.
void run_ticks(LoadShedder& shedder, int ticks, Clock::duration playing, Clock::duration sending) {
  for (int i = 0; i < ticks; ++i) {
    const Clock::duration sent = sending / shedder.send_interval();
    shedder.count_tick(playing + sent, sent);
  }
}

TEST(LoadShedders, ShedNothingWhileTicksFitHoweverNarrowly) {
  LoadShedder shedder(30);
  run_ticks(shedder, 300, 10ms, 23ms);
  EXPECT_FALSE(shedder.overloaded());
}

TEST(LoadShedders, IgnoreAHiccupAndALaptopsSleep) {
  for (const Clock::duration pause : {Clock::duration(300ms), Clock::duration(1h)}) {
    for (int lead_in = 0; lead_in < 40; ++lead_in) {
      LoadShedder shedder(30);
      run_ticks(shedder, lead_in, 5ms, 5ms);
      run_ticks(shedder, 1, pause, 0ms);
      for (int i = 0; i < 60; ++i) {
        run_ticks(shedder, 1, 5ms, 5ms);
        ASSERT_FALSE(shedder.overloaded());
      }
    }
  }
}

TEST(LoadShedders, AfterAFullSecondOfOverrunsSendJustRarelyEnough) {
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
}

TEST(LoadShedders, StopAtTheirLimitAndRecoverWhenTheLoadGoes) {
  LoadShedder shedder(30);
  run_ticks(shedder, 300, 50ms, 10ms);
  EXPECT_EQ(shedder.send_interval(), LoadShedder::kMaxSendInterval);
  run_ticks(shedder, 15 * 30, 5ms, 10ms);
  EXPECT_FALSE(shedder.overloaded());
}

}  // namespace
}  // namespace coil::server
