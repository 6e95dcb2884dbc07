// Combines defaults, a file, the environment and flags into checked settings.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/config/assignment.hpp"
#include "server/config/environment.hpp"
#include "server/config/settings.hpp"

namespace coil::server {

// From the weakest to the strongest.
struct ConfigSources {
  std::optional<std::string> file;
  Environment environment;
  std::vector<Assignment> flags;
};

struct Config {
  Settings settings;
  std::map<std::string, std::string> origins;  // by key, for values that are not the default
  std::vector<std::string> warnings;
};

// Throws StartError, which names the key, where it was set, and what is allowed.
Config load_config(const ConfigSources& sources);

}  // namespace coil::server
