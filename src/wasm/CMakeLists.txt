coil_module(wasm USES coil_grid coil_client coil_room)
set_source_files_properties(constants/main.cpp PROPERTIES HEADER_FILE_ONLY ON)  # not of the library
add_subdirectory(constants)

# Every player downloads this code, and frames spend little time in it. The rules, the client and the
# scene stay optimised for speed.
foreach(target coil_match coil_protocol coil_replication coil_room)
  target_compile_options(${target} PRIVATE -Os)
endforeach()
set_source_files_properties(events.cpp exports.cpp grid_exports.cpp page.cpp
  PROPERTIES COMPILE_OPTIONS -Os)

add_executable(coil)
set_target_properties(coil PROPERTIES SUFFIX .wasm LINKER_LANGUAGE CXX)
# Nothing calls the exports, so the linker would leave them in the archive.
target_sources(coil PRIVATE $<TARGET_OBJECTS:coil_wasm>)
target_link_libraries(coil PRIVATE coil_grid coil_client coil_room)
target_link_options(coil PRIVATE -mexec-model=reactor -fuse-ld=lld
  LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144)
