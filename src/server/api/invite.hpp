// The links that bring others to a room, its projector view or its results.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/api/call.hpp"

namespace coil::server {

// The page's address. Returns nothing if no other machine could open it.
std::optional<std::string> shared_url(const Caller& caller, const Settings& settings, int port);

// That address with one parameter, such as room=CODE.
boost::json::value shared_link(const Call& call, std::string_view parameter,
                               std::string_view value);

}  // namespace coil::server
