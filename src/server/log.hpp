// The server's log. Text that came from a user goes through in_quotes() first.
#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>

#include "server/clock.hpp"

namespace coil::server {

enum class LogLevel : std::uint8_t { kDebug, kInfo, kWarning, kOff };

// Sends the log to standard error, from `level` up.
void start_log(LogLevel level);
void set_log_level(LogLevel level);

// spdlog stays behind these, as its headers add seconds to each file's build.
void log_debug(std::string_view message);
void log_info(std::string_view message);
void log_warning(std::string_view message);

// A warning that strangers can cause at will, and so is written at most once a minute. Any
// thread may use it.
class RareWarning {
 public:
  void log(std::string_view message);

 private:
  std::atomic<Clock::time_point> quiet_until_{};
};

}  // namespace coil::server
