// Reads settings from a TOML file.
#pragma once

#include <string>
#include <vector>

#include "server/config/assignment.hpp"

namespace coil::server {

inline constexpr std::size_t kMaxSettingsFileBytes = 64 * 1024;
inline constexpr std::size_t kMaxSettingsLineBytes = 4096;

// Throws StartError if the file cannot be read, is too large, or is not TOML.
std::vector<Assignment> read_toml_file(const std::string& path);

}  // namespace coil::server
