// The cookies that hold tokens: a browser's identity, a login, and a pass for the join code.
#pragma once

#include "server/http/caller.hpp"

namespace coil::server {

struct Cookie {
  std::string_view name;

  // Empty unless the request has it, and it looks like a token.
  std::string token_in(const Request& request) const;
  // The value of a Set-Cookie header that the page which sent `request` will keep. With no
  // seconds, it removes the cookie.
  std::string header(std::string_view token, std::int64_t seconds, const Request& request,
                     const Caller& caller, const PublicUrl& public_url) const;
};

inline constexpr Cookie kBrowserCookie{"coil_guest"};
inline constexpr Cookie kLoginCookie{"coil_login"};
inline constexpr Cookie kPassCookie{"coil_pass"};

}  // namespace coil::server
