// The link that brings a friend to a room.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/http/caller.hpp"

namespace coil::server {

// Returns nothing if no other machine could open the link.
std::optional<std::string> invite_link(std::string_view room, const Caller& caller,
                                       const Settings& settings, int port);

}  // namespace coil::server
