// The rate limits that count across all nodes, so that asking each node in turn gains nothing.
#pragma once

#include "server/accounts/login_guard.hpp"
#include "server/cluster/cluster.hpp"

namespace coil::server {

// Any thread may call it.
class SharedLimits {
 public:
  enum class Code : std::uint8_t { kRoom, kJoin };

  // Make it before the cluster is joined.
  SharedLimits(const Limits& limits, Cluster& cluster);

  bool allows_sign_up(const net::Address& address) const;
  // Returns false, and counts nothing, past the limit. It waits for the other nodes.
  bool count_sign_up(const net::Address& address);

  bool allows_login(const LoginAttempt& attempt) const;
  // It waits for the other nodes.
  void count_failed_login(const LoginAttempt& attempt);

  bool allows_code(Code code, const net::Address& address) const;
  void count_wrong_code(Code code, const net::Address& address);

 private:
  void count_wrong_code_here(Code code, const net::Address& address);

  Cluster& cluster_;
  RateLimit sign_ups_;
  RateLimit wrong_room_codes_;
  RateLimit wrong_join_codes_;
  LoginGuard login_guard_;
};

}  // namespace coil::server
