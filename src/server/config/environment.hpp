// Reads settings from COIL_* environment variables.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/config/assignment.hpp"

namespace coil::server {

using Environment = std::map<std::string, std::string>;

Environment process_environment();

// Other programs share the environment. So an unknown variable throws StartError only when it looks
// like a misspelt setting, and otherwise adds a warning.
std::vector<Assignment> read_environment(const Environment& environment,
                                         std::vector<std::string>& warnings);

// The data folder that the XDG Base Directory rules give.
std::string default_data_folder(const Environment& environment);

}  // namespace coil::server
