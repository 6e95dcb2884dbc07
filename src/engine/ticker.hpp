// Turns any steady clock into fixed ticks.
#pragma once

#include <algorithm>
#include <optional>

namespace coil::engine {

class Ticker {
 public:
  // Of a longer pause between two calls, only this much counts.
  static constexpr double kMaxLateMs = 250;

  // The ticks that have come due. After a long pause the game goes on from where it was.
  int due(double now_ms, double tick_ms) {
    const double elapsed_ms = std::clamp(now_ms - last_ms_.value_or(now_ms), 0.0, kMaxLateMs);
    last_ms_ = now_ms;
    share_ += elapsed_ms / tick_ms;
    const int ticks = static_cast<int>(share_);
    share_ -= ticks;
    return ticks;
  }

  // How much of the time to the next tick has passed, from 0 to 1.
  double share() const { return share_; }

 private:
  std::optional<double> last_ms_;
  double share_ = 0;
};

}  // namespace coil::engine
