find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json url)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(PkgConfig REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

coil_module(server USES coil_net coil_protocol spdlog::spdlog Threads::Threads)
target_link_libraries(coil_server PRIVATE
  Boost::json Boost::url ICU::uc PkgConfig::sodium tomlplusplus::tomlplusplus)
