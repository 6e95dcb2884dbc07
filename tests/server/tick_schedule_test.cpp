// When ticks run, on a clock that the test moves.
#include "server/rooms/tick_schedule.hpp"

#include <gtest/gtest.h>

namespace coil::server {
namespace {

using namespace std::chrono_literals;

class TickSchedules : public testing::Test {
 protected:
  int ticks_run_at(Clock::duration elapsed) {
    int ticks = 0;
    while (schedule.take(start + elapsed)) {
      ++ticks;
    }
    return ticks;
  }

  Clock::time_point start{1h};
  TickSchedule schedule{30};
};

TEST_F(TickSchedules, LateWakeUpsNeverAddUp) {
  ASSERT_EQ(ticks_run_at(0s), 1);
  for (int tick = 1; tick < 30 * 3600; ++tick) {
    ASSERT_TRUE(schedule.take(schedule.due() + 7ms));
  }
  EXPECT_EQ(schedule.due(), start + 1h);
}

TEST_F(TickSchedules, AShortDelayIsCaughtUp) {
  EXPECT_EQ(ticks_run_at(0s), 1);
  EXPECT_EQ(ticks_run_at(33ms), 0);
  EXPECT_EQ(ticks_run_at(110ms), 3);
}

TEST_F(TickSchedules, AfterALongPauseTheGameGoesOnWithNoCatchingUp) {
  EXPECT_EQ(ticks_run_at(0s), 1);
  EXPECT_EQ(ticks_run_at(10min), 1);
  EXPECT_EQ(ticks_run_at(10min + 34ms), 1);
}

}  // namespace
}  // namespace coil::server
