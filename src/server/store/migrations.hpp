// The database schema, as the numbered steps that create it.
#pragma once

#include <string>
#include <vector>

namespace coil::server {

// SQL scripts, in order. A database's format version is the number of them that it has run.
using Migrations = std::vector<std::string>;

Migrations sqlite_migrations();
Migrations postgres_migrations();

}  // namespace coil::server
