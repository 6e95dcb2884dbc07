# Clients of the real server, and the real program as a child, for tests and benchmarks.
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(test_peer STATIC ${sources})
target_include_directories(test_peer PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_peer PUBLIC
  COIL_PROGRAM="$<TARGET_FILE:coil>" COIL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  COIL_OTHER_PROGRAM="$<TARGET_FILE:coil_other_simulation>")
target_link_libraries(test_peer PUBLIC coil_client coil_daily Boost::json)
add_dependencies(test_peer coil coil_other_simulation)
