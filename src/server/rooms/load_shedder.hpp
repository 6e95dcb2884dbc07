// Decides how often an overloaded thread sends. Sending is most of a tick, so sending less often
// lets the game keep its speed.
#pragma once

#include "server/base/clock.hpp"

namespace coil::server {

class LoadShedder {
 public:
  // Six updates a second at the default tick rate. Fewer would not be worth playing.
  static constexpr int kMaxSendInterval = 5;

  explicit LoadShedder(int tick_rate)
      : period_(Clock::duration(std::chrono::seconds(1)) / tick_rate) {}

  // A tick took `work`, of which `sending` went on the sockets.
  void count_tick(Clock::duration work, Clock::duration sending);

  // The number of ticks in one frame.
  int send_interval() const { return send_interval_; }
  bool overloaded() const { return send_interval_ > 1; }

 private:
  struct Second {
    int ticks = 0;
    int overruns = 0;
    Clock::duration elapsed{};
    Clock::duration work{};
    Clock::duration sending{};
  };

  bool could_send_more_often(const Second& second) const;

  Clock::duration period_;
  Second second_;
  int send_interval_ = 1;
  int calm_seconds_ = 0;
};

}  // namespace coil::server
