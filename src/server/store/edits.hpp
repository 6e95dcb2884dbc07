// Admins' edits of the settings, in the database.
#pragma once

#include "server/config/config.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

Edits stored_edits(Sql& sql);
// Replaces all stored edits. Call this in a transaction.
void store_edits(Sql& sql, const Edits& edits);

// Returns this database's random secret. The first call creates it.
std::string server_secret(Sql& sql);

}  // namespace coil::server
