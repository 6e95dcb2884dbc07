// The server's two kinds of time.
#pragma once

#include <chrono>
#include <cstdint>

namespace coil::server {

// The clock of ticks, limits and timeouts. It ignores changes to the time of day.
using Clock = std::chrono::steady_clock;

// What is stored, and what the API shows: seconds since 1970.
using UnixTime = std::int64_t;
inline constexpr UnixTime kDaySeconds = 24 * 60 * 60;

inline UnixTime unix_now() {
  return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

}  // namespace coil::server
