#include "server/limits/stream_quota.hpp"

#include <algorithm>

namespace coil::server {

StreamQuota::Slot::~Slot() {
  const std::lock_guard lock(owner_.mutex_);
  const auto [first, last] = owner_.slots_.equal_range(holder_);
  const auto own = std::find_if(first, last, [&](const auto& held) { return held.second == this; });
  if (own != last) owner_.slots_.erase(own);
}

std::shared_ptr<const StreamQuota::Slot> StreamQuota::take(const net::Address& address,
                                                           const std::string& browser) {
  // Made before the lock is taken, which its destructor needs.
  const auto slot = std::make_shared<Slot>(*this, address.subscriber().text() + ' ' + browser);
  const std::lock_guard lock(mutex_);
  slot->ticket_ = quota_.take(address);
  if (!slot->ticket_) {
    const auto [oldest, last] = slots_.equal_range(slot->holder_);
    if (oldest == last) return nullptr;
    slot->ticket_ = std::move(oldest->second->ticket_);
    oldest->second->replaced_ = true;
    slots_.erase(oldest);
  }
  slots_.emplace(slot->holder_, slot.get());
  return slot;
}

}  // namespace coil::server
