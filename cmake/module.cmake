# coil_module(PATH [USES targets...]) makes a library of every source below this folder, which is
# src/PATH. The library of "arena" is coil_arena, and that of "server/store" is coil_server_store.
#
# Its headers are included as "PATH/file.hpp" through a link that only its users have on their
# include path, so including a module that was not declared in USES fails to build. A target in USES
# must exist already, so there can be no cycle.
function(coil_module path)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  string(REPLACE / _ target coil_${path})
  foreach(used IN LISTS arg_USES)
    if(NOT TARGET ${used})
      message(FATAL_ERROR "${target} cannot use ${used}, which is not defined before it.")
    endif()
  endforeach()

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(${target} STATIC ${sources})
  coil_expose_headers(${target} ${path})
  target_link_libraries(${target} PUBLIC ${arg_USES})
endfunction()

# Lets TARGET and its users include the files of this folder as "PATH/file.hpp".
function(coil_expose_headers target path)
  string(REPLACE / _ name ${path})
  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  cmake_path(GET path PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include_root}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/${path} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${include_root}>)
endfunction()
