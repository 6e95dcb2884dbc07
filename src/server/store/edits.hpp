// Admins' edits of the settings, in the database.
#pragma once

#include "server/config/config.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

Edits stored_edits(Sql& sql);
// In a transaction.
void store_edits(Sql& sql, const Edits& edits);

// A random value of this database's own, made when it is first asked for.
std::string server_secret(Sql& sql);

}  // namespace coil::server
