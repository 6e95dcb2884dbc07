find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json url)

coil_module(load USES coil_net coil_protocol)
target_link_libraries(coil_load PRIVATE Boost::json Boost::url)
