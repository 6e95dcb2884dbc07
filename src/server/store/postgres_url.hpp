// Parses database_url as libpq does.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace coil::server {

// Returns the options by libpq keyword, or nothing if the URL is invalid.
std::optional<std::map<std::string, std::string>> parse_postgres_url(const std::string& url);

// Returns the system's CA file if the URL has sslmode=verify-full and libpq has no CA configured.
// Otherwise returns an empty string. libpq 15 does not use the system's CAs by itself. Other modes
// must not get the file: with a CA file, `require` checks the certificate too, and `verify-ca`
// would accept anyone's.
std::string default_postgres_ca_file(const std::string& url);

}  // namespace coil::server
