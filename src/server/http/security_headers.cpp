#include "server/http/security_headers.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace coil::server {
namespace {

constexpr auto kSecurityHeaders = std::to_array<std::pair<const char*, const char*>>({
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Permissions-Policy", "camera=(), geolocation=(), microphone=()"},
    {"Referrer-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
});

void add_unless_present(Response& response, std::string_view name, std::string_view value) {
  if (std::ranges::count(response.headers, name, &std::pair<std::string, std::string>::first) ==
      0) {
    response.headers.emplace_back(name, value);
  }
}

void add_content_policy(Response& response, std::string_view frame_ancestors) {
  add_unless_present(response, "Content-Security-Policy",
                     fmt::format("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
                                 "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
                                 "form-action 'self'; frame-ancestors {}",
                                 frame_ancestors));
}

}  // namespace

void add_security_headers(Response& response) {
  add_content_policy(response, "'none'");
  for (const auto& [name, value] : kSecurityHeaders) {
    add_unless_present(response, name, value);
  }
}

void allow_framing(Response& response, const OriginList& sites) {
  if (sites.origins.empty()) return;
  add_content_policy(response, fmt::to_string(fmt::join(sites.origins, " ")));
}

void allow_reading(Response& response, std::string_view origin, const OriginList& sites) {
  response.headers.emplace_back("Vary", "Origin");
  if (std::ranges::count(sites.origins, origin) > 0) {
    response.headers.emplace_back("Access-Control-Allow-Origin", origin);
  }
}

}  // namespace coil::server
