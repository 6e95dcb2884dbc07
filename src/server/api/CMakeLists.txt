coil_module(server/api USES coil_daily coil_server_admin)
target_link_libraries(coil_server_api PRIVATE Boost::url)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS openapi.json)
file(READ openapi.json openapi)
file(CONFIGURE OUTPUT openapi.cpp @ONLY CONTENT [[
#include "server/api/routes.hpp"
const std::string_view coil::server::kOpenApi = R"json(@openapi@)json";
]])
target_sources(coil_server_api PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/openapi.cpp)
