// What the routes that take a password share. Each call may throw a Refusal.
#pragma once

#include "server/accounts/recovery_code.hpp"
#include "server/api/call.hpp"

namespace coil::server {

// Goes on with `then`, on a hashing thread, if the password is the account's.
Next with_password(const Call& call, const Account& account, std::string password, Step then);

// In a transaction: the account as it is now, unless its password has changed since `checked`.
Account unchanged_account(Sql& sql, const Account& checked);
// Adds a login to the transaction, commits it, and sets the cookies.
void commit_with_login(Call& call, Transaction& transaction, const Account& account);

}  // namespace coil::server
