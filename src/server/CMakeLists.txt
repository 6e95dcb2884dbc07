find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json url)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(crypt REQUIRED IMPORTED_TARGET libcrypt)
# Its own CMake package is broken in Debian.
pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats)
pkg_check_modules(pq REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

coil_module(server USES coil_net coil_room Boost::json fmt::fmt Threads::Threads)
target_link_libraries(coil_server PRIVATE
  Boost::url ICU::i18n ICU::uc OpenSSL::SSL PkgConfig::crypt PkgConfig::nats PkgConfig::pq
  PkgConfig::prometheus PkgConfig::sodium SQLite::SQLite3
  tomlplusplus::tomlplusplus)
# Calls that take an error_code then do not also return it.
target_compile_definitions(coil_server PRIVATE BOOST_ASIO_NO_DEPRECATED)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS api/openapi.json)
file(READ api/openapi.json openapi)
file(CONFIGURE OUTPUT openapi.cpp @ONLY CONTENT [[
#include "server/api/routes.hpp"
const std::string_view coil::server::kOpenApi = R"json(@openapi@)json";
]])
target_sources(coil_server PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/openapi.cpp)
