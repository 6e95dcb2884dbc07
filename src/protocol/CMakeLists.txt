coil_module(protocol USES coil_arena)

# Server and page must run the very same simulation, so its id is a hash of its sources.
file(GLOB_RECURSE simulation CONFIGURE_DEPENDS ../engine/*pp ../arena/*pp *pp)
add_custom_command(OUTPUT build_id.cpp
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${simulation}" -DOUTPUT=build_id.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/build-id.cmake
  DEPENDS ${simulation} ${PROJECT_SOURCE_DIR}/cmake/build-id.cmake
  VERBATIM)
target_sources(coil_protocol PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/build_id.cpp)
