#include "server/rooms/governor.hpp"

#include <algorithm>
#include <utility>

namespace coil::server {
namespace {

constexpr int kEasySecondsToRecover = 3;
constexpr int kFewestTicksToJudge = 4;

}  // namespace

void Governor::count_tick(Clock::duration work, Clock::duration sending) {
  ++second_.ticks;
  second_.overruns += work > period_ ? 1 : 0;
  second_.elapsed += std::max(work, period_);
  second_.work += work;
  second_.sending += sending;
  // One endless tick is a laptop's sleep, and no overload.
  if (second_.elapsed < std::chrono::seconds(1) || second_.ticks < kFewestTicksToJudge) return;

  const Second second = std::exchange(second_, {});
  if (second.overruns * 2 > second.ticks && second.work > second.ticks * period_) {
    send_interval_ = std::min(send_interval_ + 1, kMaxSendInterval);
    easy_seconds_ = 0;
  } else if (!overloaded() || !could_send_more_often(second)) {
    easy_seconds_ = 0;
  } else if (++easy_seconds_ == kEasySecondsToRecover) {
    --send_interval_;
    easy_seconds_ = 0;
  }
}

// With room to spare, or it would go back and forth.
bool Governor::could_send_more_often(const Second& second) const {
  const Clock::duration work = second.work + second.sending / (send_interval_ - 1);
  return work < second.ticks * period_ * 85 / 100;
}

}  // namespace coil::server
