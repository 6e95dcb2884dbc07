// The database's tables, as the numbered steps that make them.
#pragma once

#include <span>
#include <string_view>

namespace coil::server {

// A database's version is the number of these that it has had. A released one never changes.
using Migrations = std::span<const std::string_view>;
// A step that is the same for both databases.
inline constexpr std::string_view kSanctionIndexes = R"(
CREATE INDEX suspended_accounts ON accounts (suspended_until) WHERE suspended_until > 0;
CREATE INDEX known_browsers_by_browser ON known_browsers (browser);
)";

Migrations sqlite_migrations();
// Each must leave the tables fit for the release before, whose nodes run on during an upgrade.
Migrations postgres_migrations();

}  // namespace coil::server
