#include "server/http/cookies.hpp"

#include <fmt/core.h>

#include "server/secrets.hpp"
#include "server/text.hpp"

namespace coil::server {

std::string Cookie::token_in(const Request& request) const {
  const std::string start = fmt::format("{}=", name);
  for (const std::string_view cookie : split(request.header("cookie"), ";,")) {
    if (cookie.starts_with(start) && looks_like_token(cookie.substr(start.size()))) {
      return std::string(cookie.substr(start.size()));
    }
  }
  return {};
}

std::string Cookie::header(std::string_view token, std::int64_t seconds, const Caller& caller,
                           const PublicUrl& public_url) const {
  return fmt::format("{}={}; Path={}/; Max-Age={}; HttpOnly; SameSite=Lax{}", name, token,
                     public_url.prefix, seconds, caller.uses_tls ? "; Secure" : "");
}

}  // namespace coil::server
