// What `coil doctor` sends to prove that it has the server's database.
#pragma once

#include "server/base/secrets.hpp"

namespace coil::server {

inline std::string probe_key(const std::string& server_secret) {
  return digest("probe " + server_secret);
}

}  // namespace coil::server
