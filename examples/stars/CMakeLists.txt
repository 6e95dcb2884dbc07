cmake_minimum_required(VERSION 3.25)
project(stars LANGUAGES CXX)

if(NOT TARGET coil::engine)
  find_package(coil 0.1 REQUIRED)
endif()

add_executable(stars main.cpp stars.cpp)
target_link_libraries(stars PRIVATE coil::engine)
