// A self-signed TLS certificate for localhost.
#pragma once

#include <stdexcept>

#include "tests/peer/process.hpp"

namespace coil::cluster {

// Writes server.crt and server.key, and gives the path of the first.
inline std::string write_certificate(const std::string& folder) {
  peer::Process openssl(
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost "
      "-addext subjectAltName=DNS:localhost -keyout server.key -out server.crt",
      "cd '" + folder + "' &&", "openssl");
  const std::string output = openssl.read_output();
  if (openssl.wait_for_exit() != 0) throw std::runtime_error(output);
  return folder + "/server.crt";
}

}  // namespace coil::cluster
