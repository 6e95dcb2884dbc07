#include "server/base/child_process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace coil::server {
namespace {

constexpr std::size_t kMaxOutputBytes = 64 * 1024;
constexpr int kStopCheckMs = 100;

// Returns an error number. The child gets none of the server's sockets, nor its blocked signals.
int spawn(std::vector<std::string>& words, int output, pid_t& child) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  const int error =
      posix_spawnp(&child, arguments[0], &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error;
}

// Returns false if the child must be killed.
bool read_output(int pipe, std::string& output, Clock::time_point deadline,
                 const std::stop_token& stop) {
  std::array<char, 4096> piece{};
  while (!stop.stop_requested() && Clock::now() < deadline) {
    pollfd readable{.fd = pipe, .events = POLLIN};
    if (poll(&readable, 1, kStopCheckMs) <= 0) continue;
    const ssize_t count = read(pipe, piece.data(), piece.size());
    if (count <= 0) return true;
    output.append(piece.data(), count);
    output.erase(0, output.size() - std::min(output.size(), kMaxOutputBytes));
  }
  return false;
}

}  // namespace

ProgramResult run_program(std::vector<std::string> words, Clock::duration timeout,
                          const std::stop_token& stop) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  pid_t child = 0;
  const int error = spawn(words, ends[1], child);
  close(ends[1]);
  ProgramResult result;
  if (error == 0) {
    result.killed = !read_output(ends[0], result.output, Clock::now() + timeout, stop);
    if (result.killed) kill(child, SIGKILL);
    int status = 0;
    result.succeeded = waitpid(child, &status, 0) == child && status == 0;
  }
  close(ends[0]);
  if (error != 0) throw std::system_error(error, std::generic_category());
  return result;
}

}  // namespace coil::server
