# coil_module(NAME [USES targets...]) makes the library coil_NAME of every source below this folder.
#
# Its headers are included as "NAME/file.hpp" through a link that only its users have on their
# include path, so including a module that was not declared in USES fails to build.
function(coil_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(coil_${name} STATIC ${sources})

  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/${name} SYMBOLIC)
  target_include_directories(coil_${name} PUBLIC $<BUILD_INTERFACE:${include_root}>)
  target_link_libraries(coil_${name} PUBLIC ${arg_USES})
endfunction()
