find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# coil_tests(FOLDER targets...) makes the program FOLDER_tests of every source below tests/FOLDER.
function(coil_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${folder}_tests PRIVATE ${ARGN} GTest::gmock_main rapidcheck)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 300)
endfunction()

coil_tests(engine coil_engine)
coil_tests(arena coil_arena)
target_compile_definitions(arena_tests PRIVATE COIL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
coil_tests(protocol coil_protocol)
coil_tests(net coil_net)

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
add_library(test_peer STATIC peer/peer.cpp peer/player.cpp)
target_include_directories(test_peer PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_peer PUBLIC coil_protocol PRIVATE Boost::json)

coil_tests(server coil_server test_peer)
coil_tests(cli test_peer Boost::json)
target_compile_definitions(cli_tests PRIVATE COIL_PROGRAM="$<TARGET_FILE:coil>")
add_dependencies(cli_tests coil)
