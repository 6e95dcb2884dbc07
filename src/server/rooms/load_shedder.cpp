#include "server/rooms/load_shedder.hpp"

#include <algorithm>
#include <utility>

namespace coil::server {
namespace {

constexpr int kCalmSecondsToRecover = 3;
constexpr int kMinTicksPerSample = 4;

}  // namespace

void LoadShedder::count_tick(Clock::duration work, Clock::duration sending) {
  ++second_.ticks;
  second_.overruns += work > period_ ? 1 : 0;
  second_.elapsed += std::max(work, period_);
  second_.work += work;
  second_.sending += sending;
  // A single very long tick, as when a laptop sleeps, is not an overload.
  if (second_.elapsed < std::chrono::seconds(1) || second_.ticks < kMinTicksPerSample) return;

  const Second second = std::exchange(second_, {});
  if (second.overruns * 2 > second.ticks && second.work > second.ticks * period_) {
    send_interval_ = std::min(send_interval_ + 1, kMaxSendInterval);
    calm_seconds_ = 0;
  } else if (!overloaded() || !could_send_more_often(second)) {
    calm_seconds_ = 0;
  } else if (++calm_seconds_ == kCalmSecondsToRecover) {
    --send_interval_;
    calm_seconds_ = 0;
  }
}

// It requires a margin, so that the interval does not keep going up and down.
bool LoadShedder::could_send_more_often(const Second& second) const {
  const Clock::duration work = second.work + second.sending / (send_interval_ - 1);
  return work < second.ticks * period_ * 85 / 100;
}

}  // namespace coil::server
