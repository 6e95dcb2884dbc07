// Counts open event streams by address. Any thread may use it.
#pragma once

#include <atomic>
#include <string>

#include "server/limits/quota.hpp"

namespace coil::server {

class StreamQuota {
 public:
  // One stream's share, released when the slot is destroyed. It must not outlive its quota.
  class Slot {
   public:
    Slot(StreamQuota& owner, std::string holder) : owner_(owner), holder_(std::move(holder)) {}
    Slot(const Slot&) = delete;
    ~Slot();

    // Whether a newer stream has taken its share, so that this one must close.
    bool replaced() const { return replaced_; }

   private:
    friend class StreamQuota;

    StreamQuota& owner_;
    const std::string holder_;
    Quota::Ticket ticket_;
    std::atomic<bool> replaced_ = false;
  };

  StreamQuota(int max_total, int max_per_address) : quota_(max_total, max_per_address) {}

  // At a limit, the browser's own oldest stream at this address is replaced. Null if it has none.
  std::shared_ptr<const Slot> take(const net::Address& address, const std::string& browser);

 private:
  Quota quota_;
  std::mutex mutex_;
  std::multimap<std::string, Slot*> slots_;  // by holder, the oldest first
};

}  // namespace coil::server
