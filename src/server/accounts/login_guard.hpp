// Limits wrong passwords, in a way that a stranger cannot use to lock an account's owner out.
#pragma once

#include "server/limits/rate_limit.hpp"
#include "server/store/accounts.hpp"

namespace coil::server {

struct LoginAttempt {
  net::Address address;
  AccountId account = 0;
  std::string known_browser;  // empty unless it has logged in to this account before
};

// A browser that the account knows answers only for its own mistakes. Any other is limited by its
// address, and by its address's mistakes with this account. When many addresses guess at one
// account, each is down to a single try, so one that has made no mistake still gets in.
class LoginGuard {
 public:
  explicit LoginGuard(int failures_per_address_minute);

  bool allows(const LoginAttempt& attempt, Clock::time_point now) const;
  void count_failure(const LoginAttempt& attempt, Clock::time_point now);

 private:
  RateLimit by_address_;
  RateLimit by_guesser_;
  RateLimit by_account_;
};

}  // namespace coil::server
