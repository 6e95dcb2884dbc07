#include "server/log.hpp"

#include <array>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace coil::server {

void start_log(LogLevel level) {
  spdlog::set_default_logger(std::make_shared<spdlog::logger>(
      "coil", std::make_shared<spdlog::sinks::stderr_color_sink_mt>()));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S %^%-7l%$ %v");
  set_log_level(level);
}

void set_log_level(LogLevel level) {
  constexpr std::array kLevels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                               spdlog::level::off};
  spdlog::set_level(kLevels[static_cast<std::size_t>(level)]);
}

void log_debug(std::string_view message) {
  spdlog::debug(message);
}

void log_info(std::string_view message) {
  spdlog::info(message);
}

void log_warning(std::string_view message) {
  spdlog::warn(message);
}

void RareWarning::log(std::string_view message) {
  const Clock::time_point now = Clock::now();
  if (now < quiet_until_.load()) return;
  quiet_until_ = now + std::chrono::minutes(1);
  log_warning(message);
}

}  // namespace coil::server
