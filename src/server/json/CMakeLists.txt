coil_module(server/json USES coil_server_store)
target_link_libraries(coil_server_json PRIVATE PkgConfig::sodium)
