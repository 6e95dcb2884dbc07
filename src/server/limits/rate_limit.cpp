#include "server/limits/rate_limit.hpp"

#include <algorithm>

namespace coil::server {
namespace {

constexpr Clock::duration kPruningInterval = std::chrono::seconds(5);

}  // namespace

bool RateLimit::allow(const Who& who, Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  if (now >= next_pruning_) {
    std::erase_if(paid_off_at_, [&](const auto& entry) { return entry.second <= now; });
    next_pruning_ = now + kPruningInterval;
  }
  const Clock::duration debt = debt_of(who, now) + cost_;
  if (debt <= window_) paid_off_at_[who.name] = now + debt;
  return debt <= window_;
}

bool RateLimit::would_allow(const Who& who, Clock::time_point now) const {
  const std::lock_guard lock(mutex_);
  return debt_of(who, now) + cost_ <= window_;
}

bool RateLimit::is_unused(const Who& who, Clock::time_point now) const {
  const std::lock_guard lock(mutex_);
  return debt_of(who, now) == Clock::duration::zero();
}

std::size_t RateLimit::remembered() const {
  const std::lock_guard lock(mutex_);
  return paid_off_at_.size();
}

Clock::duration RateLimit::debt_of(const Who& who, Clock::time_point now) const {
  const auto found = paid_off_at_.find(who.name);
  return found == paid_off_at_.end() ? Clock::duration::zero() : std::max(found->second, now) - now;
}

}  // namespace coil::server
