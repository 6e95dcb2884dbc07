// The server's log. Text that came from a user goes through in_quotes() first.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

#include "server/base/clock.hpp"

namespace coil::server {

enum class LogLevel : std::uint8_t { kDebug, kInfo, kWarning, kOff };

// The log goes to standard error, from `level` up.
void set_log_level(LogLevel level);

// From then on no function of this file waits for a reader, except flush_output(). Lines that find
// no space are dropped and counted.
void write_output_in_background();
// Gives standard error and standard output a second each to take what is waiting.
void flush_output();
std::uint64_t dropped_log_lines();

// Whole lines for standard output and standard error, whatever the level.
void print_output(std::string text);
void print_error(std::string text);

void log_debug(std::string_view message);
void log_info(std::string_view message);
void log_warning(std::string_view message);

// A warning that any client can cause at will, so it is written at most once a minute. Any
// thread may use it.
class RareWarning {
 public:
  void log(std::string_view message);

 private:
  std::atomic<Clock::time_point> quiet_until_{};
};

}  // namespace coil::server
