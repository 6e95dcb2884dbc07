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
  if (!would_allow(address, now)) return false;
  Clock::time_point& paid_off_at = paid_off_at_[address.subscriber()];
  paid_off_at = std::max(paid_off_at, now) + cost_;
  return true;
}

bool RateLimit::would_allow(const net::Address& address, Clock::time_point now) const {
  const auto debt = paid_off_at_.find(address.subscriber());
  return debt == paid_off_at_.end() || debt->second + cost_ <= now + kWindow;
}

}  // namespace coil::server
