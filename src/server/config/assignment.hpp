// One setting as the host wrote it, not yet checked.
#pragma once

#include <string>

namespace coil::server {

struct Assignment {
  std::string key;
  std::string text;
  std::string origin;  // "coil.toml:12", "COIL_PORT" or "--port"
};

}  // namespace coil::server
