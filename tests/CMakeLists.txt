find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# coil_tests(FOLDER targets...) makes the program FOLDER_tests of every source below tests/FOLDER.
function(coil_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources} rapidcheck_seed.cpp)
  target_include_directories(${folder}_tests PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${folder}_tests PRIVATE ${ARGN} GTest::gmock_main rapidcheck)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()

coil_tests(engine coil_engine)
coil_tests(arena coil_arena)
coil_tests(grid coil_grid)
coil_tests(match coil_match)
target_compile_definitions(match_tests PRIVATE COIL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
coil_tests(room coil_client coil_room)
coil_tests(parallel coil_load)
coil_tests(net coil_net)
coil_tests(server coil_server test_peer)
# For server/slow_ticks.cpp and server/shifted_clock.cpp.
target_link_options(server_tests PRIVATE
  LINKER:--wrap=epoll_wait LINKER:--wrap=_ZNSt6chrono3_V212system_clock3nowEv)
coil_tests(cli coil_net test_peer)
coil_tests(restart coil_server test_peer)
add_subdirectory(cluster)
