// Accounts in the database.
#pragma once

#include <limits>
#include <optional>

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

// Call the next four in the transaction that read the account, or found its name free.
void add_account(Sql& sql, const Account& account);
// Saves every field except the name and the creation time.
void save_account(Sql& sql, const Account& account);
void rename_account(Sql& sql, AccountId id, std::string_view name);
// Also deletes the account's logins, games, records and sanctions.
void delete_account(Sql& sql, AccountId id);

// Rebuilds the table of lookalike names if the Unicode version has changed since it was built.
void refresh_likenesses(Sql& sql);

}  // namespace coil::server
