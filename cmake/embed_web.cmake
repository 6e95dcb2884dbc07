# Writes `source`, which defines embedded_web_files() as the files below `folder`.
# The assembler reads them, which is far quicker than compiling arrays of bytes.
cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE paths RELATIVE "${folder}" "${folder}/*")
set(count 0)
foreach(path IN LISTS paths)
  file(SHA256 "${folder}/${path}" hash)
  string(SUBSTRING ${hash} 0 20 hash)
  file(SIZE "${folder}/${path}" size)
  set(symbol coil_web_file_${count})
  string(APPEND definitions
    "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${folder}/${path}\"\n.popsection)\");\n"
    "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[];\n")
  string(APPEND rows "      {\"/${path}\", \"${hash}\", {${symbol}, ${size}}},\n")
  math(EXPR count "${count} + 1")
endforeach()

file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
// Written by cmake/embed_web.cmake.
#include "server/http/web_files.hpp"

@definitions@
std::span<const coil::server::WebFile> coil::server::embedded_web_files() {
  static const std::vector<WebFile> files{
@rows@  };
  return files;
}
]])
