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

// A browser that has logged in to the account before is limited only by its own failures. Any other
// browser is limited by its address's failures, in all and with this account. When many addresses
// guess at one account, each gets a single try, so an address with no failure can still log in.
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
