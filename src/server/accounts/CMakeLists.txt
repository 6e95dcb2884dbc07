pkg_check_modules(crypt REQUIRED IMPORTED_TARGET libcrypt)
coil_module(server/accounts USES coil_server_limits coil_server_store)
target_link_libraries(coil_server_accounts PRIVATE ICU::uc PkgConfig::crypt PkgConfig::sodium)
