# Builds the game of docs/engine.md against an installed engine. That page has the only copy of the
# code, so this extracts its code blocks into source/ in the build folder.
cmake_minimum_required(VERSION 3.25)
project(stars_from_docs LANGUAGES CXX)

set(page ${PROJECT_SOURCE_DIR}/../../docs/engine.md)
set(source_dir ${PROJECT_BINARY_DIR}/source)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})

# Writes all of the page's code blocks in one language, in order, to one file.
function(extract_blocks language file)
  file(READ ${page} rest)
  set(code "")
  set(separator "")
  while(rest MATCHES "\n```${language}\n(.*)")
    set(rest "${CMAKE_MATCH_1}")
    string(FIND "${rest}" "```" end)
    string(SUBSTRING "${rest}" 0 ${end} block)
    string(APPEND code "${separator}${block}")
    set(separator "\n")
  endwhile()
  if(code STREQUAL "")
    message(FATAL_ERROR "docs/engine.md has no ${language} block")
  endif()
  file(WRITE ${source_dir}/${file} "${code}")
endfunction()

extract_blocks(cmake CMakeLists.txt)
extract_blocks(cpp stars.cpp)
extract_blocks(text expected_output.txt)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_subdirectory(${source_dir} objects)
