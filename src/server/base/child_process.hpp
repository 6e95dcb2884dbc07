// Runs another program, with no shell in between.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "server/base/clock.hpp"

namespace coil::server {

struct ProgramResult {
  bool succeeded = false;
  bool killed = false;
  std::string output;  // the last 64 kB of its standard output and standard error
};

// The first word is looked up on PATH. The program is killed at the timeout, or on `stop`. Throws
// std::system_error if it cannot be started.
ProgramResult run_program(std::vector<std::string> words, Clock::duration timeout,
                          const std::stop_token& stop);

}  // namespace coil::server
