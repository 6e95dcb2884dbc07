// Takes in another server's accounts, all or none.
#pragma once

#include "server/accounts/sio_file.hpp"

namespace coil::server {

// Gives each that is skipped its fault. A dry run finds the same ones, and stores nothing.
void import_accounts(Sql& sql, std::vector<ForeignAccount>& accounts, bool dry_run);

}  // namespace coil::server
