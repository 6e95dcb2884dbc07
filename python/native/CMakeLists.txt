find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)
find_program(COIL_WASM_COMPILER clang++-19)
if(NOT COIL_WASM_COMPILER)
  message(FATAL_ERROR "Replays need clang-19 and wasi-libc. scripts/python installs them.")
endif()

# Without these, a function of a shared library could be replaced, and so is not inlined.
set_target_properties(coil_engine coil_arena coil_policies coil_match coil_agent
  PROPERTIES CXX_VISIBILITY_PRESET hidden)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(_native NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_native PRIVATE coil_agent TBB::tbb)
nanobind_add_stub(native_stub MODULE _native OUTPUT _native.pyi
  PYTHON_PATH $<TARGET_FILE_DIR:_native> DEPENDS _native)

# A replay ends with the WebAssembly module that can play it.
include(ExternalProject)
set(COIL_WASM_DIR ${PROJECT_BINARY_DIR}/wasm CACHE PATH "Where to build the WebAssembly module")
ExternalProject_Add(replay_module
  SOURCE_DIR ${PROJECT_SOURCE_DIR}
  BINARY_DIR ${COIL_WASM_DIR}
  CONFIGURE_COMMAND ${CMAKE_COMMAND} -E env --unset=CXXFLAGS --unset=LDFLAGS
    ${CMAKE_COMMAND} --preset wasm -S <SOURCE_DIR> -B <BINARY_DIR> --log-level=WARNING
  BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR> --target replay
  BUILD_ALWAYS ON
  INSTALL_COMMAND "")

add_custom_target(coil_python DEPENDS native_stub replay_module)
install(TARGETS _native LIBRARY DESTINATION coil_arena COMPONENT python)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_native.pyi ${COIL_WASM_DIR}/replay.wasm
  DESTINATION coil_arena COMPONENT python)
