// The clock of ticks, limits and timeouts. It ignores changes to the time of day.
#pragma once

#include <chrono>

namespace coil::server {

using Clock = std::chrono::steady_clock;

}  // namespace coil::server
