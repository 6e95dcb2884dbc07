# Not for CTest, which would start a cluster for each test: scripts/test runs the program whole.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cluster_tests ${sources})
target_link_libraries(cluster_tests PRIVATE coil_server test_peer GTest::gmock_main)
