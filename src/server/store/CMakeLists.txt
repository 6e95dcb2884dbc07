find_package(SQLite3 3.38 REQUIRED)
pkg_check_modules(pq REQUIRED IMPORTED_TARGET libpq)
coil_module(server/store USES coil_server_config)
target_link_libraries(coil_server_store PRIVATE OpenSSL::Crypto PkgConfig::pq SQLite::SQLite3)
