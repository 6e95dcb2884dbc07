#include "server/base/log.hpp"

#include <cstdio>
#include <ctime>

#include <fmt/chrono.h>
#include <unistd.h>

#include "server/base/line_writer.hpp"

namespace coil::server {
namespace {

constexpr auto kFlushTimeout = std::chrono::seconds(1);

// Each has its own thread, since one may be read while the other is not.
struct Outputs {
  LineWriter out{STDOUT_FILENO};
  LineWriter error{STDERR_FILENO};
};

std::atomic<LogLevel> min_log_level = LogLevel::kInfo;
// Never freed, as other threads may log while the process exits.
std::atomic<Outputs*> background = nullptr;

void log_at(LogLevel level, std::string_view label, int colour, std::string_view message) {
  if (level < min_log_level) return;
  static const bool on_terminal = isatty(STDERR_FILENO) == 1;
  const std::string tag =
      on_terminal ? fmt::format("\x1b[{}m{:<7}\x1b[m", colour, label) : std::string(label);
  print_error(fmt::format("{:%F %T} {:<7} {}\n", fmt::localtime(std::time(nullptr)), tag, message));
}

}  // namespace

void set_log_level(LogLevel level) {
  min_log_level = level;
}

void write_output_in_background() {
  background = new Outputs;
}

void flush_output() {
  if (Outputs* outputs = background) {
    outputs->error.flush(kFlushTimeout);
    outputs->out.flush(kFlushTimeout);
  }
}

std::uint64_t dropped_log_lines() {
  const Outputs* outputs = background;
  return outputs != nullptr ? outputs->error.dropped_lines() : 0;
}

void print_output(std::string text) {
  if (Outputs* outputs = background) return outputs->out.write(std::move(text));
  std::fwrite(text.data(), 1, text.size(), stdout);
}

void print_error(std::string text) {
  if (Outputs* outputs = background) return outputs->error.write(std::move(text));
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void log_debug(std::string_view message) {
  constexpr int kCyan = 36;
  log_at(LogLevel::kDebug, "debug", kCyan, message);
}

void log_info(std::string_view message) {
  constexpr int kGreen = 32;
  log_at(LogLevel::kInfo, "info", kGreen, message);
}

void log_warning(std::string_view message) {
  constexpr int kYellow = 33;
  log_at(LogLevel::kWarning, "warning", kYellow, message);
}

void RareWarning::log(std::string_view message) {
  const Clock::time_point now = Clock::now();
  if (now < quiet_until_.load()) return;
  quiet_until_ = now + std::chrono::minutes(1);
  log_warning(message);
}

}  // namespace coil::server
