# The policies are compiled apart from the rest of the arena, with only the headers below on their
# include path. A policy that includes arena/world.hpp, even indirectly, fails to build.
set(visible
  bots border.hpp food.hpp goal.hpp observation.hpp orb.hpp orb_places.hpp piece.hpp power.hpp
  props.hpp rules.hpp snake.hpp)

set(include_root ${PROJECT_BINARY_DIR}/include/policies)
file(REMOVE_RECURSE ${include_root})
file(MAKE_DIRECTORY ${include_root}/arena)
foreach(name IN LISTS visible)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/arena/${name} ${include_root}/arena/${name} SYMBOLIC)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(coil_policies OBJECT ${sources})
target_include_directories(coil_policies PRIVATE ${include_root})
target_link_libraries(coil_policies PRIVATE coil_engine)

# The arena's library takes their object files in place of their sources.
get_target_property(arena_sources coil_arena SOURCES)
list(REMOVE_ITEM arena_sources ${sources})
set_property(TARGET coil_arena PROPERTY SOURCES ${arena_sources} $<TARGET_OBJECTS:coil_policies>)
