# coil_fuzzer(NAME sources...) makes the libFuzzer program fuzz_NAME.
function(coil_fuzzer name)
  add_executable(fuzz_${name} ${name}.cpp ${ARGN})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(fuzz_${name} PRIVATE coil_net coil_client coil_room)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

coil_fuzzer(to_server ../room/fake_game.cpp)
coil_fuzzer(to_client ../room/fake_game.cpp
  ../../src/wasm/page.cpp ../../src/wasm/scene.cpp ../../src/wasm/orb_scene.cpp
  ../../src/wasm/power_up_scene.cpp ../../src/wasm/events.cpp)
coil_fuzzer(snapshot ../room/fake_game.cpp)
