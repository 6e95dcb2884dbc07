// Reads a domain name as a host would type or paste it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace coil::server {

// "https://Bücher.Example/" gives "xn--bcher-kva.example". An IP address, a wildcard, or a name
// with a port or a path gives nothing.
std::optional<std::string> parse_domain_name(std::string_view text);

}  // namespace coil::server
