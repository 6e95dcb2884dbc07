# The match's tests run this, and compare what it prints with their own results.
add_executable(snapshot_trial EXCLUDE_FROM_ALL snapshot_trial.cpp ../match/random_game.cpp)
set_target_properties(snapshot_trial PROPERTIES SUFFIX .wasm)
target_include_directories(snapshot_trial PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(snapshot_trial PRIVATE coil_match)
target_link_options(snapshot_trial PRIVATE -fuse-ld=lld LINKER:--stack-first,-z,stack-size=262144)

# A build whose snakes move differently, as a later release's may. It writes other_build.coil, which
# the replays' tests open with this build, and other_build.hash, which is what it played.
get_target_property(arena_sources coil_arena SOURCES)
add_library(other_arena OBJECT EXCLUDE_FROM_ALL ${arena_sources} other_movement.cpp)
target_link_libraries(other_arena PUBLIC coil_scene)
# The linker can redirect only the calls that go from one object to another.
set(arena ${PROJECT_SOURCE_DIR}/src/arena)
set_source_files_properties(${arena}/snake.cpp ${arena}/version.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_options(other_arena INTERFACE
  LINKER:--wrap=_ZN4coil5arena4stepERNS0_5SnakeERNS0_4BodyERKNS0_5RulesE
  LINKER:--wrap=_ZN4coil5arena13simulation_idEv)
target_compile_options(other_arena PRIVATE -Oz)

set(wasm ${PROJECT_SOURCE_DIR}/src/wasm)
coil_wasm_module(other_replay ${wasm}/replay_exports.cpp ${wasm}/replay_viewer.cpp)
target_compile_options(other_replay PRIVATE -Oz)
add_executable(other_recorder other_recorder.cpp)
set_target_properties(other_recorder PROPERTIES SUFFIX .wasm)
target_link_options(other_recorder PRIVATE -fuse-ld=lld LINKER:--stack-first,-z,stack-size=262144)
foreach(program other_replay other_recorder)
  set_target_properties(${program} PROPERTIES EXCLUDE_FROM_ALL ON)
  target_link_libraries(${program} PRIVATE other_arena)
endforeach()

set(made ${PROJECT_BINARY_DIR}/other_build)
add_custom_command(OUTPUT ${made}.coil
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/run-wasi $<TARGET_FILE:other_recorder>
          >${made}.coil 2>${made}.hash
  COMMAND gzip --best --no-name --stdout $<TARGET_FILE:other_replay> >>${made}.coil
  DEPENDS other_recorder other_replay)
add_custom_target(other_build_replay DEPENDS ${made}.coil)
