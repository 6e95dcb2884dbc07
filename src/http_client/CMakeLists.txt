find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json url)

coil_module(http_client USES coil_net)
target_link_libraries(coil_http_client PRIVATE Boost::json Boost::url)
