// What database_url says, as libpq reads it.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace coil::server {

// By libpq's keywords. Nothing if it cannot be read.
std::optional<std::map<std::string, std::string>> parse_postgres_url(const std::string& url);

// The system's CA file, if the URL has sslmode=verify-full and the host has named no CA in any of
// libpq's ways. Otherwise empty. libpq 15 never looks there by itself. Other modes must not get it:
// with a CA file, `require` checks the certificate too, and `verify-ca` would accept anyone's.
std::string default_postgres_ca_file(const std::string& url);

}  // namespace coil::server
