// Accounts in the database.
#pragma once

#include <limits>
#include <optional>

#include "room/result.hpp"
#include "server/base/clock.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

using match::AccountId;

inline constexpr UnixTime kForEver = std::numeric_limits<UnixTime>::max();

// The end of a ban or a mute as players are told it: 0 if it has none.
inline std::uint32_t shown_end(UnixTime until) {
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
// In any case, but not by a name that merely looks the same.
std::optional<Account> find_account(Sql& sql, std::string_view name);
// The account whose name this one could be mistaken for, or 0.
AccountId lookalike_of(Sql& sql, std::string_view name, AccountId other_than = 0);

// These need a transaction, in which the account was read or its name was found to be free.
void add_account(Sql& sql, const Account& account);
// All but the name.
void save_account(Sql& sql, const Account& account);
void rename_account(Sql& sql, AccountId id, std::string_view name);
// With everything that is stored about it.
void delete_account(Sql& sql, AccountId id);

// What looks alike changes with Unicode's version, so it is worked out again when that has changed.
void refresh_likenesses(Sql& sql);

}  // namespace coil::server
