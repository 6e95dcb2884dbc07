// The random identity that a guest's browser keeps.
#pragma once

#include <optional>
#include <string>

#include "server/http/caller.hpp"

namespace coil::server {

// The value of a Set-Cookie header, unless the request already carries an identity.
std::optional<std::string> new_guest_cookie(const Request& request, const Caller& caller,
                                            const PublicUrl& public_url);

}  // namespace coil::server
