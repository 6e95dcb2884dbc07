// Logins in the database, and the browsers that each account has been used from.
#pragma once

#include <set>

#include "server/store/accounts.hpp"

namespace coil::server {

inline constexpr int kMaxLoginsPerAccount = 50;

struct Login {
  std::string token_hash;
  AccountId account = 0;
  UnixTime created_at = 0;
  UnixTime used_at = 0;  // to within a day
  std::string address;   // empty after its retention period
};

// Call this in a transaction. At kMaxLoginsPerAccount, it ends the least recently used login.
void add_login(Sql& sql, const Login& login, std::string_view browser);
// Call this in a transaction. It sets the last use of the login, its browser and its account.
void renew_login(Sql& sql, const Login& login, std::string_view browser, UnixTime now);

std::optional<Login> find_login(Sql& sql, std::string_view token_hash);
std::vector<Login> logins_of(Sql& sql, AccountId account);
std::set<std::string> token_hashes_of(Sql& sql, std::span<const AccountId> accounts);
bool knows_browser(Sql& sql, AccountId account, std::string_view browser);

void end_login(Sql& sql, std::string_view token_hash);
// Ends all of the account's logins, and forgets all of its browsers except `own_browser`.
void end_logins(Sql& sql, AccountId account, std::string_view own_browser = "");

}  // namespace coil::server
