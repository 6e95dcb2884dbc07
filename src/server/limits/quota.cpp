#include "server/limits/quota.hpp"

namespace coil::server {

Quota::Ticket Quota::take(std::optional<net::Address> address) {
  const std::lock_guard lock(mutex_);
  if (total_ >= max_total_) return {nullptr, Release{}};
  if (address) {
    address = address->subscriber();
    int& held = held_[*address];
    if (held >= max_per_address_) return {nullptr, Release{}};
    ++held;
  }
  ++total_;
  return {this, Release{address}};
}

int Quota::held() {
  const std::lock_guard lock(mutex_);
  return total_;
}

void Quota::Release::operator()(Quota* quota) const {
  const std::lock_guard lock(quota->mutex_);
  --quota->total_;
  if (holder && --quota->held_[*holder] == 0) quota->held_.erase(*holder);
}

}  // namespace coil::server
