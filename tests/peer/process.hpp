// The built `coil` program, run as a child of the test.
#pragma once

#include <cstdio>
#include <string>

#include <sys/types.h>

#include "tests/temp_folder.hpp"

namespace coil::peer {

// The built `coil`, or another build of it that SERVER_UNDER_TEST names.
std::string program_under_test();

class Process {
 public:
  // `arguments` and `before` (such as "COIL_PORT=1") are read by the shell. Its default data
  // folder is a new one.
  explicit Process(const std::string& arguments, const std::string& before = "",
                   const std::string& program = program_under_test());
  Process(const Process&) = delete;
  ~Process();

  // The next line of its output or log that holds `text`; empty if it ends first.
  std::string wait_for_line(const std::string& text);
  // All that is left of it.
  std::string read_output();
  // From the address that `coil serve` prints.
  int wait_for_port();
  // Its exit code, or -1 if a signal ended it.
  int wait_for_exit();

  pid_t id() const { return id_; }

 private:
  TempFolder home_;
  std::FILE* output_;
  pid_t id_;
};

}  // namespace coil::peer
