// The random identity that a guest's browser keeps.
#pragma once

#include <optional>
#include <string>

#include "server/http/caller.hpp"

namespace coil::server {

struct GuestCookie {
  std::string identity;
  std::optional<std::string> set_cookie;  // the header's value, when the identity is new
};

GuestCookie guest_cookie(const Request& request, const Caller& caller, const PublicUrl& public_url);

}  // namespace coil::server
