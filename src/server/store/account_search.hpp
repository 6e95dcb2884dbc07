// The queries with which admins search for accounts.
#pragma once

#include "server/store/accounts.hpp"

namespace coil::server {

enum class UserFilter : std::uint8_t { kAll, kAdmins, kSuspended };

// Returns the accounts whose name contains `part`, ignoring case, ordered by name.
std::vector<Account> search_accounts(Sql& sql, std::string_view part, UserFilter filter, Page page);

// Whether there is an admin, other than this account, who is not suspended.
bool has_admin_besides(Sql& sql, AccountId id);

// Returns the longest inactive accounts first. Leaves out admins. Also leaves out suspended
// accounts, because deleting one would end its ban.
std::vector<Account> inactive_accounts(Sql& sql, UnixTime seen_before, int max_games, int limit);

}  // namespace coil::server
