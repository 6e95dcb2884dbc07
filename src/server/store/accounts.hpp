// Accounts in the database.
#pragma once

#include <limits>
#include <optional>
#include <set>

#include "room/result.hpp"
#include "server/base/clock.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

using match::AccountId;

inline constexpr UnixTime kForever = std::numeric_limits<UnixTime>::max();

// The end of a ban or a mute, as it is sent to players. 0 means that it never ends.
inline std::uint32_t displayed_end_time(UnixTime until) {
  return until > UINT32_MAX ? 0 : static_cast<std::uint32_t>(until);
}

struct Account {
  AccountId id = 0;
  std::string name;
  std::string password_hash;
  std::string recovery_hash;  // empty if it has no code
  std::string skin;           // as JSON
  bool hides_status = false;
  bool admin = false;
  UnixTime suspended_until = 0;
  std::string suspension_reason;
  UnixTime created_at = 0;
  UnixTime seen_at = 0;

  bool suspended(UnixTime now) const { return now < suspended_until; }
};

// `condition` is the SQL that follows WHERE.
std::vector<Account> accounts_where(Sql& sql, std::string_view condition,
                                    Sql::Parameters parameters);
std::optional<Account> find_account(Sql& sql, AccountId id);
std::vector<Account> find_accounts(Sql& sql, std::span<const AccountId> ids);
// Ignores case. Does not match a name that only looks the same.
std::optional<Account> find_account(Sql& sql, std::string_view name);
// Returns the account whose name could be mistaken for `name`, or 0.
AccountId find_lookalike(Sql& sql, std::string_view name, AccountId other_than = 0);
// Returns those of the likenesses that an account's name has.
std::set<std::string> taken_likenesses(Sql& sql, const std::set<std::string>& likenesses);

// Locks the accounts until the transaction ends, and returns those that exist. An account's lock
// guards its games, records and scores. To rule out deadlocks, a transaction that changes several
// accounts locks them all first, in one call.
std::set<AccountId> lock_accounts(Sql& sql, std::span<const AccountId> ids);

// Call the next six in the transaction that read the account, or found its name free.
void add_accounts(Sql& sql, std::span<const Account> accounts);
void add_account(Sql& sql, const Account& account);
// Saves every field except the name and the creation time. `seen_at` only moves forward, because a
// game may have been recorded since the account was read.
void save_account(Sql& sql, const Account& account);
void rename_account(Sql& sql, AccountId id, std::string_view name);
// Also deletes the accounts' logins, games, records and sanctions.
void delete_accounts(Sql& sql, std::span<const AccountId> ids);
void delete_account(Sql& sql, AccountId id);

// Rebuilds the table of lookalike names if the Unicode version has changed since it was built.
void refresh_likenesses(Sql& sql);

}  // namespace coil::server
