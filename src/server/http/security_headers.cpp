#include "server/http/security_headers.hpp"

#include <algorithm>
#include <array>

namespace coil::server {
namespace {

constexpr auto kSecurityHeaders = std::to_array<std::pair<const char*, const char*>>({
    {"Content-Security-Policy",
     "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
     "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Permissions-Policy", "camera=(), geolocation=(), microphone=()"},
    {"Referrer-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
});

}  // namespace

void add_security_headers(Response& response) {
  for (const auto& [name, value] : kSecurityHeaders) {
    if (std::ranges::count(response.headers, name, &std::pair<std::string, std::string>::first) ==
        0) {
      response.headers.emplace_back(name, value);
    }
  }
}

}  // namespace coil::server
