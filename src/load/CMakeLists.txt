find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)

coil_module(load USES coil_http_client coil_client coil_room)
target_link_libraries(coil_load PRIVATE Boost::json)
# It needs the kernel's own tcp_info, whose header clashes with the C library's.
set_source_files_properties(connection.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
