// The API's routes, in groups. Each group is one file.
#pragma once

#include "server/api/call.hpp"

namespace coil::server {

RouteList room_routes(const Settings& settings);
RouteList login_routes(const Settings& settings);
RouteList account_routes();
RouteList record_routes();
RouteList chat_routes();

// All of them, and those about the server itself.
RouteList all_routes(const Settings& settings);

// The file openapi.json, which describes them.
extern const std::string_view kOpenApi;

}  // namespace coil::server
