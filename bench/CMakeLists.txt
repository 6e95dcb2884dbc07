find_package(benchmark REQUIRED)

add_executable(hot_loops hot_loops.cpp)
target_link_libraries(hot_loops PRIVATE coil_client coil_room benchmark::benchmark_main)

add_executable(fairness fairness.cpp ../tests/room/fake_game.cpp)
target_include_directories(fairness PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(fairness PRIVATE coil_client coil_room)

add_executable(daily_runs daily_runs.cpp)
target_link_libraries(daily_runs PRIVATE coil_daily)

file(GLOB sources CONFIGURE_DEPENDS services/*.cpp)
add_executable(services ${sources})
target_link_libraries(services PRIVATE coil_server test_peer)
