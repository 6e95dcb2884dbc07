add_library(coil_wasm INTERFACE)
set(include_root ${PROJECT_BINARY_DIR}/include/wasm)
file(MAKE_DIRECTORY ${include_root} ${PROJECT_BINARY_DIR}/include/boost)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/wasm SYMBOLIC)
target_include_directories(coil_wasm INTERFACE ${include_root})
target_link_libraries(coil_wasm INTERFACE coil_grid coil_client coil_daily coil_room)

# Boost.Describe is only headers. The link keeps the host's C library off the include path.
find_path(COIL_HOST_BOOST boost/describe.hpp PATHS /usr/include /usr/local/include REQUIRED)
file(CREATE_LINK ${COIL_HOST_BOOST}/boost ${PROJECT_BINARY_DIR}/include/boost/boost SYMBOLIC)
target_include_directories(coil_wasm SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/include/boost)

add_subdirectory(constants)

# Every player downloads this code, and frames spend little time in it. The rules, the client and the
# scene stay optimised for speed.
foreach(target coil_match coil_replay coil_daily coil_protocol coil_replication coil_room)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
set_source_files_properties(events.cpp exports.cpp grid_exports.cpp page.cpp solo.cpp
  replay_exports.cpp replay_viewer.cpp PROPERTIES COMPILE_OPTIONS -Oz)

add_library(coil_scene STATIC events.cpp orb_scene.cpp power_up_scene.cpp scene.cpp)
target_link_libraries(coil_scene PUBLIC coil_wasm)

# coil_wasm_module(NAME sources...) makes NAME.wasm, which imports nothing.
function(coil_wasm_module name)
  add_executable(${name} ${ARGN} ${PROJECT_SOURCE_DIR}/src/wasm/runtime.cpp)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_link_libraries(${name} PRIVATE coil_scene)
  target_link_options(${name} PRIVATE -mexec-model=reactor -fuse-ld=lld
    LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144)
endfunction()

coil_wasm_module(coil exports.cpp page.cpp solo.cpp)
# The page fetches these two only when they are needed.
coil_wasm_module(grid grid_exports.cpp grid_scene.cpp)
coil_wasm_module(replay replay_exports.cpp replay_viewer.cpp)
