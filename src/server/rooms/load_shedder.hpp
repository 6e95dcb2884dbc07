// Decides what a busy room thread leaves out, so that its games keep their speed. Bots think less
// first. Then players who are in no danger get fewer frames, as sending is most of a tick.
#pragma once

#include "server/base/clock.hpp"

namespace coil::server {

class LoadShedder {
 public:
  // Six updates a second at the default tick rate. Fewer would not be worth playing.
  static constexpr int kMaxSendInterval = 5;

  struct Cost {
    Clock::duration work{};
    // These two are parts of the work.
    Clock::duration sending{};
    Clock::duration bots{};
  };

  explicit LoadShedder(int tick_rate)
      : period_(Clock::duration(std::chrono::seconds(1)) / tick_rate) {}

  void count_tick(const Cost& tick);

  // The most ticks in one frame.
  int send_interval() const { return send_interval_; }
  int bot_slowdown() const { return bot_slowdown_; }
  // Whether people already feel the load, or would be the next to.
  bool busy() const;
  // Whether the ticks have not fitted even with all left out that can be.
  bool overloaded() const { return overloaded_; }

 private:
  struct Second {
    int ticks = 0;
    int long_ticks = 0;
    int full_ticks = 0;
    Clock::duration elapsed{};
    Cost cost;
  };

  bool shed(const Second& second);
  bool can_recover(const Second& second) const;
  void recover();
  // The share of the second's ticks that `time` fills.
  double load_of(Clock::duration time, const Second& second) const;

  Clock::duration period_;
  Second second_;
  int send_interval_ = 1;
  int bot_slowdown_ = 1;
  bool overloaded_ = false;
  int calm_seconds_ = 0;
};

}  // namespace coil::server
