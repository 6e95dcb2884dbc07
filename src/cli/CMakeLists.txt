find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json url)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

add_subdirectory(interpreter)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(coil ${sources})
target_include_directories(coil PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(coil PRIVATE COIL_VERSION="${PROJECT_VERSION}")
target_link_libraries(coil PRIVATE coil_grid coil_load coil_server Boost::json Boost::url
  CLI11::CLI11 coil_cli_interpreter ZLIB::ZLIB)
coil_embed_web(coil ${COIL_WEB_DIR})
