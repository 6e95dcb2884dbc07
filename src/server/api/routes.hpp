// The API's routes, in groups. Each group is one file.
#pragma once

#include "server/api/call.hpp"

namespace coil::server {

RouteList health_routes();
RouteList room_routes(const Settings& settings);
RouteList login_routes();
RouteList account_routes();
RouteList record_routes();
RouteList chat_routes();
RouteList access_routes();
RouteList report_routes();
RouteList setup_routes();
RouteList admin_user_routes();
RouteList admin_sanction_routes();
RouteList admin_chat_routes();
RouteList admin_room_routes();
RouteList admin_server_routes();

// Routes by method, path and first step.
RouteList for_admins(
    std::initializer_list<std::tuple<std::string_view, std::string_view, Step>> rows);

// All of them, and those about the server itself.
RouteList all_routes(const Settings& settings);

// The file openapi.json, which describes them.
extern const std::string_view kOpenApi;

}  // namespace coil::server
