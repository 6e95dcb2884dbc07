// A reason why the server cannot start, worded for the person who runs it.
#pragma once

#include <stdexcept>

namespace coil::server {

class StartError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace coil::server
