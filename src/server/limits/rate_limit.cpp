#include "server/limits/rate_limit.hpp"

#include <algorithm>

namespace coil::server {
namespace {

constexpr Clock::duration kWindow = std::chrono::minutes(1);
constexpr Clock::duration kPruningInterval = std::chrono::seconds(5);

}  // namespace

RateLimit::RateLimit(int per_minute) : cost_(kWindow / per_minute) {}

bool RateLimit::allow(const net::Address& address, Clock::time_point now) {
  if (now >= next_pruning_) {
    std::erase_if(paid_off_at_, [&](const auto& entry) { return entry.second <= now; });
    next_pruning_ = now + kPruningInterval;
  }
  Clock::time_point& paid_off_at = paid_off_at_[address.subscriber()];
  const Clock::time_point with_this_one = std::max(paid_off_at, now) + cost_;
  if (with_this_one > now + kWindow) return false;
  paid_off_at = with_this_one;
  return true;
}

}  // namespace coil::server
