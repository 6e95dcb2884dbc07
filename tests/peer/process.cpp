#include "tests/peer/process.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <utility>

#include <sys/wait.h>

namespace coil::peer {

std::string program_under_test() {
  const char* other_build = std::getenv("SERVER_UNDER_TEST");
  return other_build != nullptr ? other_build : COIL_PROGRAM;
}

Process::Process(const std::string& arguments, const std::string& before,
                 const std::string& program) {
  const std::string command = "echo $$; export XDG_DATA_HOME=" + home_.path + "; " + before +
                              " exec '" + program + "' " + arguments + " 2>&1";
  output_ = popen(command.c_str(), "re");
  id_ = std::stoi(wait_for_line(""));
}

Process::~Process() {
  if (output_ == nullptr) return;
  kill(id_, SIGKILL);
  pclose(output_);
}

std::string Process::wait_for_line(const std::string& text) {
  std::array<char, 1024> buffer{};
  while (std::fgets(buffer.data(), buffer.size(), output_) != nullptr) {
    std::string line = buffer.data();
    if (line.find(text) != std::string::npos) return line;
  }
  return {};
}

std::string Process::read_output() {
  std::string output;
  for (std::string line; !(line = wait_for_line("")).empty();) {
    output += line;
  }
  return output;
}

int Process::wait_for_port() {
  const std::string line = wait_for_line("://127.0.0.1:");
  return std::stoi(line.substr(line.rfind(':') + 1));
}

int Process::wait_for_exit() {
  while (std::fgetc(output_) != EOF) {
  }
  const int status = pclose(std::exchange(output_, nullptr));
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace coil::peer
