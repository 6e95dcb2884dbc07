#include "server/rooms/load_shedder.hpp"

#include <algorithm>
#include <utility>

#include "arena/world.hpp"

namespace coil::server {
namespace {

// Shares of a tick's period. Bots are slowed above the first, and frames are spared above the
// second.
constexpr double kLongTick = 0.6;
constexpr double kFullTick = 0.92;
// Bots that take less are not worth slowing.
constexpr double kNoticeableBots = 0.05;
// A step is taken back only with this much to spare, or it would soon be taken again.
constexpr double kMargin = 0.08;

constexpr int kCalmSecondsToRecover = 3;
constexpr int kMinTicksPerSample = 4;

}  // namespace

void LoadShedder::count_tick(const Cost& tick) {
  ++second_.ticks;
  second_.long_ticks += tick.work > period_ * kLongTick ? 1 : 0;
  second_.full_ticks += tick.work > period_ * kFullTick ? 1 : 0;
  second_.elapsed += std::max(tick.work, period_);
  second_.cost.work += tick.work;
  second_.cost.sending += tick.sending;
  second_.cost.bots += tick.bots;
  // A single very long tick, as when a laptop sleeps, is not an overload.
  if (second_.elapsed < std::chrono::seconds(1) || second_.ticks < kMinTicksPerSample) return;

  const Second second = std::exchange(second_, {});
  const bool calm = !shed(second) && can_recover(second);
  calm_seconds_ = calm ? calm_seconds_ + 1 : 0;
  if (calm_seconds_ < kCalmSecondsToRecover) return;
  calm_seconds_ = 0;
  recover();
}

bool LoadShedder::busy() const {
  return send_interval_ > 1 || bot_slowdown_ == arena::kMaxBotSlowdown;
}

bool LoadShedder::shed(const Second& second) {
  if (second.long_ticks * 2 > second.ticks && bot_slowdown_ < arena::kMaxBotSlowdown &&
      load_of(second.cost.bots, second) > kNoticeableBots) {
    bot_slowdown_ *= 2;
    return true;
  }
  if (second.full_ticks * 2 <= second.ticks) return false;
  overloaded_ = send_interval_ == kMaxSendInterval;
  send_interval_ = std::min(send_interval_ + 1, kMaxSendInterval);
  return true;
}

bool LoadShedder::can_recover(const Second& second) const {
  const auto [work, sending, bots] = second.cost;
  if (overloaded_) return load_of(work, second) < kFullTick - kMargin;
  if (send_interval_ > 1) {
    return load_of(work + sending / (send_interval_ - 1), second) < kFullTick - kMargin;
  }
  return bot_slowdown_ > 1 && (load_of(work + bots, second) < kLongTick - kMargin ||
                               load_of(2 * bots, second) < kNoticeableBots);
}

// It takes back one step at a time: first it admits players, then it sends more frames.
void LoadShedder::recover() {
  if (overloaded_) {
    overloaded_ = false;
  } else if (send_interval_ > 1) {
    --send_interval_;
  } else {
    bot_slowdown_ /= 2;
  }
}

double LoadShedder::load_of(Clock::duration time, const Second& second) const {
  return std::chrono::duration<double>(time) / (second.ticks * period_);
}

}  // namespace coil::server
