find_package(tomlplusplus REQUIRED)
coil_module(server/config USES coil_server_words coil_net coil_room)
target_link_libraries(coil_server_config PRIVATE Boost::url ICU::uc tomlplusplus::tomlplusplus)
