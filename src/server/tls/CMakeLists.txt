coil_module(server/tls USES coil_server_http coil_server_store)
target_link_libraries(coil_server_tls PRIVATE Boost::url)
