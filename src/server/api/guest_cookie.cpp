#include "server/api/guest_cookie.hpp"

#include <fmt/core.h>

#include "server/secrets.hpp"
#include "server/text.hpp"

namespace coil::server {

GuestCookie guest_cookie(const Request& request, const Caller& caller,
                         const PublicUrl& public_url) {
  constexpr std::string_view kStart = "coil_guest=";
  constexpr int kLifetimeSeconds = 365 * 24 * 60 * 60;
  for (const std::string_view cookie : split(request.header("cookie"), ";,")) {
    if (cookie.starts_with(kStart) && looks_like_token(cookie.substr(kStart.size()))) {
      return {.identity = std::string(cookie.substr(kStart.size()))};
    }
  }
  const std::string identity = random_token();
  return {identity,
          fmt::format("{}{}; Path={}/; Max-Age={}; HttpOnly; SameSite=Lax{}", kStart, identity,
                      public_url.prefix, kLifetimeSeconds, caller.uses_tls ? "; Secure" : "")};
}

}  // namespace coil::server
