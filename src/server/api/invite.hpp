// The links that bring others to a room, its projector view or its results.
#pragma once

#include <string_view>

#include "server/api/call.hpp"

namespace coil::server {

// The page's address with one parameter, such as room=CODE. Null if no other machine could open it.
boost::json::value shared_link(const Call& call, std::string_view parameter,
                               std::string_view value);

}  // namespace coil::server
