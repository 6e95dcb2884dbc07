// When a room's ticks are due.
#pragma once

#include "server/base/clock.hpp"

namespace coil::server {

// Times are counted from an origin, so rounding and late wake-ups never add up.
class TickSchedule {
 public:
  // After a longer pause, such as a laptop's sleep, the game goes on from where it was.
  static constexpr int kMaxLateTicks = 3;

  explicit TickSchedule(int tick_rate) : tick_rate_(tick_rate) {}

  Clock::time_point due() const { return time_of(ticks_); }

  // Whether to run a tick now. If so, it counts as done.
  bool take(Clock::time_point now) {
    if (now < due()) return false;
    if (now >= time_of(ticks_ + kMaxLateTicks)) {
      origin_ = now;
      ticks_ = 0;
    }
    if (++ticks_ == tick_rate_) {
      origin_ += kSecond;
      ticks_ = 0;
    }
    return true;
  }

 private:
  static constexpr Clock::duration kSecond = std::chrono::seconds(1);

  Clock::time_point time_of(int tick) const { return origin_ + kSecond * tick / tick_rate_; }

  int tick_rate_;
  int ticks_ = 0;
  Clock::time_point origin_;
};

}  // namespace coil::server
