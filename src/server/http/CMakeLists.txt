find_package(ZLIB REQUIRED)
coil_module(server/http USES coil_server_config coil_server_limits)
target_link_libraries(coil_server_http PRIVATE Boost::url ZLIB::ZLIB)
