// Limits how often each address may do something. A minute's allowance may be spent at once.
#pragma once

#include <map>

#include "net/address.hpp"
#include "server/clock.hpp"

namespace coil::server {

class RateLimit {
 public:
  explicit RateLimit(int per_minute);

  bool allow(const net::Address& address, Clock::time_point now);
  // Whether allow() would, without spending anything.
  bool would_allow(const net::Address& address, Clock::time_point now) const;
  std::size_t addresses_remembered() const { return paid_off_at_.size(); }

 private:
  Clock::duration cost_;
  Clock::time_point next_pruning_;
  std::map<net::Address, Clock::time_point> paid_off_at_;
};

}  // namespace coil::server
