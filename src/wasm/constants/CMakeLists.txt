# Generates constants.mts. It is a module of its own, so that the page does not download it.
add_executable(constants main.cpp ../runtime.cpp)
set_target_properties(constants PROPERTIES SUFFIX .wasm)
target_link_libraries(constants PRIVATE coil_wasm)
target_link_options(constants PRIVATE -mexec-model=reactor -fuse-ld=lld)

set(output ${PROJECT_BINARY_DIR}/constants.mts)
add_custom_command(OUTPUT ${output}
  COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/write.mjs $<TARGET_FILE:constants> ${output}
  DEPENDS constants write.mjs)
add_custom_target(page_constants ALL DEPENDS ${output})
