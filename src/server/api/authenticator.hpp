// Checks passwords and starts logins. Each call may throw a Refusal.
#pragma once

#include "server/accounts/recovery_code.hpp"
#include "server/api/call.hpp"
#include "server/node/shared_limits.hpp"

namespace coil::server {

class Authenticator {
 public:
  Authenticator(SharedLimits& limits, Cluster& cluster) : limits_(limits), cluster_(cluster) {}

  // Continues with `then`, on a hashing thread, if the password is the account's.
  NextStep with_password(const Call& call, const Account& account, std::string password,
                         Step then) const;
  // Adds a login to the transaction, commits it, and sets the cookies.
  void commit_with_login(Call& call, Transaction& transaction, const Account& account) const;

 private:
  LoginAttempt begin_attempt(const Call& call, AccountId account) const;

  SharedLimits& limits_;
  Cluster& cluster_;
};

// Reads the account again, in a transaction. Refuses if its password has changed since `checked`.
Account unchanged_account(Sql& sql, const Account& checked);

}  // namespace coil::server
