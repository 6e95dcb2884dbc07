// Reads the files that a host names.
#pragma once

#include <string>
#include <string_view>

namespace coil::server {

// Both throw StartError, in which `what` (such as "settings file") says which file it was.
std::string read_bytes(const std::string& path, std::string_view what, std::size_t max_bytes);
// It must be UTF-8, and loses its byte order mark.
std::string read_text_file(const std::string& path, std::string_view what, std::size_t max_bytes);

}  // namespace coil::server
