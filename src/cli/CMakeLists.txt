find_package(CLI11 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(coil ${sources})
target_include_directories(coil PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(coil PRIVATE COIL_VERSION="${PROJECT_VERSION}")
target_link_libraries(coil PRIVATE coil_server CLI11::CLI11)
coil_embed_web(coil ${COIL_WEB_DIR})
