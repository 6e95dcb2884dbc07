// Limits how often each address, or anything else with a name, may do something. A whole window's
// allowance may be spent at once. Any thread may use it.
#pragma once

#include <map>
#include <mutex>
#include <string>

#include "net/address.hpp"
#include "server/base/clock.hpp"

namespace coil::server {

class RateLimit {
 public:
  struct Who {
    Who(std::string any) : name(std::move(any)) {}
    Who(const net::Address& address) : name(address.subscriber().text()) {}

    std::string name;
  };

  explicit RateLimit(int count, Clock::duration window = std::chrono::minutes(1))
      : window_(window), cost_(window / count) {}

  bool allow(const Who& who, Clock::time_point now);
  // Whether allow() would, without spending anything.
  bool would_allow(const Who& who, Clock::time_point now) const;
  // Whether its whole allowance is left.
  bool is_unused(const Who& who, Clock::time_point now) const;
  std::size_t remembered() const;

 private:
  Clock::duration debt_of(const Who& who, Clock::time_point now) const;

  const Clock::duration window_;
  const Clock::duration cost_;
  mutable std::mutex mutex_;
  Clock::time_point next_pruning_;
  std::map<std::string, Clock::time_point> paid_off_at_;
};

}  // namespace coil::server
