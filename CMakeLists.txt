cmake_minimum_required(VERSION 3.25)
project(coil VERSION 0.1.0 LANGUAGES CXX)

option(COIL_ENGINE_ONLY "Build just the engine, which needs no other library" OFF)
option(COIL_PYTHON "Build just the Python package's module; pip sets it" OFF)
option(COIL_TESTS "Build the tests" OFF)
option(COIL_BENCHMARKS "Build the benchmarks" OFF)
option(COIL_FUZZERS "Build the libFuzzer targets, which takes clang" OFF)
option(COIL_QUICK_BUILD "Leave the code around the simulation unoptimised" OFF)
set(COIL_WEB_DIR ${PROJECT_SOURCE_DIR}/build/web CACHE PATH "The built web client, to embed")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
# These change no result, and let loops with sqrt and min be vectorised.
add_compile_options(-fno-math-errno -fno-trapping-math)

include(GNUInstallDirs)
include(cmake/module.cmake)

add_subdirectory(src/engine)
if(COIL_ENGINE_ONLY)
  return()
endif()

add_subdirectory(src/arena)
add_subdirectory(src/grid)
add_subdirectory(src/match)
add_subdirectory(src/replay)
add_subdirectory(src/daily)
add_subdirectory(src/protocol)
add_subdirectory(src/replication)
add_subdirectory(src/room)
add_subdirectory(src/client)

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  add_subdirectory(src/wasm)
  add_subdirectory(tests/wasm)
  return()
endif()

add_subdirectory(src/agent)
if(COIL_PYTHON)
  add_subdirectory(python/native)
  return()
endif()

add_subdirectory(src/net)

if(COIL_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()

add_subdirectory(src/server)
add_subdirectory(src/http_client)
add_subdirectory(src/load)
add_subdirectory(src/cli)

if(COIL_BENCHMARKS OR COIL_TESTS)
  add_subdirectory(tests/other_build)
  add_subdirectory(tests/peer)
endif()

if(COIL_BENCHMARKS)
  add_subdirectory(bench)
endif()

if(COIL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# These are mostly other libraries' templates, and compile twice as fast this way.
if(COIL_QUICK_BUILD)
  foreach(target
      coil coil_http_client test_peer net_tests server_tests restart_tests cli_tests cluster_tests)
    if(TARGET ${target})
      target_compile_options(${target} PRIVATE -O0)
    endif()
  endforeach()
endif()

include(cmake/package.cmake)
