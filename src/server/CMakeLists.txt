find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json url)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(PkgConfig REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

coil_module(server USES coil_net coil_protocol fmt::fmt Threads::Threads)
target_link_libraries(coil_server PRIVATE
  Boost::json Boost::url ICU::uc PkgConfig::sodium PkgConfig::prometheus spdlog::spdlog tomlplusplus::tomlplusplus)
# Calls that take an error_code then do not also return it.
target_compile_definitions(coil_server PRIVATE BOOST_ASIO_NO_DEPRECATED)
