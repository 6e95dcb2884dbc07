# The page fetches grid Snake only when it is played, so that is a module of its own.
file(GLOB arena_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB grid_sources CONFIGURE_DEPENDS grid_*.cpp)
list(REMOVE_ITEM arena_sources ${grid_sources})

add_library(coil_wasm INTERFACE)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/wasm)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/include/wasm/wasm SYMBOLIC)
target_include_directories(coil_wasm INTERFACE ${PROJECT_BINARY_DIR}/include/wasm)
target_link_libraries(coil_wasm INTERFACE coil_grid coil_client coil_room)
add_subdirectory(constants)

# Every player downloads this code, and frames spend little time in it. The rules, the client and the
# scene stay optimised for speed.
foreach(target coil_match coil_protocol coil_replication coil_room)
  target_compile_options(${target} PRIVATE -Os)
endforeach()
set_source_files_properties(events.cpp exports.cpp grid_exports.cpp page.cpp
  PROPERTIES COMPILE_OPTIONS -Os)

add_executable(coil ${arena_sources})
add_executable(grid ${grid_sources} runtime.cpp)
foreach(module coil grid)
  set_target_properties(${module} PROPERTIES SUFFIX .wasm)
  target_link_libraries(${module} PRIVATE coil_wasm)
  target_link_options(${module} PRIVATE -mexec-model=reactor -fuse-ld=lld
    LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144)
endforeach()
