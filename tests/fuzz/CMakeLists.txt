# coil_fuzzer(NAME sources...) makes the libFuzzer program fuzz_NAME.
function(coil_fuzzer name)
  add_executable(fuzz_${name} ${name}.cpp ${ARGN})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(fuzz_${name} PRIVATE coil_net fuzzed_scene)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

set(wasm ${PROJECT_SOURCE_DIR}/src/wasm)
add_library(fuzzed_scene STATIC
  ${wasm}/scene.cpp ${wasm}/orb_scene.cpp ${wasm}/power_up_scene.cpp ${wasm}/events.cpp)
target_include_directories(fuzzed_scene PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fuzzed_scene PUBLIC coil_client coil_daily coil_room)

coil_fuzzer(to_server ../room/fake_game.cpp)
coil_fuzzer(to_client ../room/fake_game.cpp ${wasm}/page.cpp ${wasm}/solo.cpp)
coil_fuzzer(snapshot ../room/fake_game.cpp)
coil_fuzzer(replay ../match/random_game.cpp ${wasm}/replay_viewer.cpp)
