// The code with which the owner of an account sets a new password.
#pragma once

#include <string>
#include <string_view>

#include "server/store/accounts.hpp"

namespace coil::server {

// Sets the account's recovery hash, and returns the code.
std::string issue_recovery_code(Account& account);
bool is_recovery_code(const Account& account, std::string_view typed);

}  // namespace coil::server
