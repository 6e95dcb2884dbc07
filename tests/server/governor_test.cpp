#include "server/rooms/governor.hpp"

#include <gtest/gtest.h>

namespace coil::server {
namespace {

using namespace std::chrono_literals;

// `sending` is what sending to everyone on every tick would take.
void run_ticks(Governor& governor, int ticks, Clock::duration playing, Clock::duration sending) {
  for (int i = 0; i < ticks; ++i) {
    const Clock::duration sent = sending / governor.send_interval();
    governor.count_tick(playing + sent, sent);
  }
}

TEST(Governors, ShedNothingWhileTicksFitHoweverNarrowly) {
  Governor governor(30);
  run_ticks(governor, 300, 10ms, 23ms);
  EXPECT_FALSE(governor.overloaded());
}

TEST(Governors, IgnoreAHiccupAndALaptopsSleep) {
  for (const Clock::duration pause : {Clock::duration(300ms), Clock::duration(1h)}) {
    for (int lead_in = 0; lead_in < 40; ++lead_in) {
      Governor governor(30);
      run_ticks(governor, lead_in, 5ms, 5ms);
      run_ticks(governor, 1, pause, 0ms);
      for (int i = 0; i < 60; ++i) {
        run_ticks(governor, 1, 5ms, 5ms);
        ASSERT_FALSE(governor.overloaded());
      }
    }
  }
}

TEST(Governors, AfterAFullSecondOfOverrunsSendJustRarelyEnough) {
  Governor governor(30);
  run_ticks(governor, 14, 10ms, 60ms);
  EXPECT_EQ(governor.send_interval(), 1);
  run_ticks(governor, 1, 10ms, 60ms);
  EXPECT_EQ(governor.send_interval(), 2);
  run_ticks(governor, 30, 10ms, 60ms);
  for (int second = 0; second < 20; ++second) {
    run_ticks(governor, 30, 10ms, 60ms);
    ASSERT_EQ(governor.send_interval(), 3);
  }
}

TEST(Governors, StopAtTheirLimitAndRecoverWhenTheLoadGoes) {
  Governor governor(30);
  run_ticks(governor, 300, 50ms, 10ms);
  EXPECT_EQ(governor.send_interval(), Governor::kMaxSendInterval);
  run_ticks(governor, 15 * 30, 5ms, 10ms);
  EXPECT_FALSE(governor.overloaded());
}

}  // namespace
}  // namespace coil::server
