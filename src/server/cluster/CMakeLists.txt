# Its own CMake package is broken in Debian.
pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats)
coil_module(server/cluster
  USES coil_server_accounts coil_server_chat coil_server_http coil_server_rooms)
target_link_libraries(coil_server_cluster PRIVATE OpenSSL::SSL PkgConfig::nats)
