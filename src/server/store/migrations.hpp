// The database's tables, as the numbered steps that make them.
#pragma once

#include <span>
#include <string_view>

namespace coil::server {

// A database's version is the number of these that it has had. A released one never changes.
using Migrations = std::span<const std::string_view>;
Migrations sqlite_migrations();
// Each must leave the tables fit for the release before, whose nodes run on during an upgrade.
Migrations postgres_migrations();

}  // namespace coil::server
