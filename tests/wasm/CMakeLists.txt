# The match's tests run this, and compare what it prints with their own results.
add_executable(snapshot_trial EXCLUDE_FROM_ALL snapshot_trial.cpp ../match/random_game.cpp)
set_target_properties(snapshot_trial PROPERTIES SUFFIX .wasm)
target_include_directories(snapshot_trial PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(snapshot_trial PRIVATE coil_match)
target_link_options(snapshot_trial PRIVATE -fuse-ld=lld LINKER:--stack-first,-z,stack-size=262144)
