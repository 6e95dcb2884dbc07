// Accounts as admins look for them.
#pragma once

#include "server/store/accounts.hpp"

namespace coil::server {

enum class UserFilter : std::uint8_t { kAll, kAdmins, kSuspended };

// By name. `part` is any part of one, in any case.
std::vector<Account> search_accounts(Sql& sql, std::string_view part, UserFilter filter, Page page);

// Whether there is an admin, other than this account, who is not suspended.
bool has_admin_besides(Sql& sql, AccountId id);

// The longest unseen first. Never an admin, nor one that is suspended, whose ban would go with it.
std::vector<Account> inactive_accounts(Sql& sql, UnixTime seen_before, int most_games, int most);

}  // namespace coil::server
