// Imports another server's accounts, all or none.
#pragma once

#include <map>

#include "server/accounts/sio_file.hpp"

namespace coil::server {

// The names that the host has chosen, by the names in the file.
using Renames = std::map<std::string, std::string>;

// Sets each account's free name, or else its fault, and stores nothing. `sql` is null if there is
// no database yet. Throws StartError for a rename that cannot be made.
void plan_import(Sql* sql, std::vector<ForeignAccount>& accounts, const Renames& renames);
// Runs plan_import(), and stores the accounts that have no fault.
void import_accounts(Sql& sql, std::vector<ForeignAccount>& accounts, const Renames& renames);

}  // namespace coil::server
