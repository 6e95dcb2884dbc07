#include "tests/server/shifted_clock.hpp"

#include <atomic>
#include <cstdlib>
#include <ctime>

namespace coil::server {
namespace {

std::atomic<UnixTime> clock_shift_seconds = 0;

}  // namespace

ShiftedClock::ShiftedClock(UnixTime now) {
  if (const char* zone = std::getenv("TZ")) original_zone_ = zone;
  setenv("TZ", "UTC0", 1);
  tzset();
  clock_shift_seconds = now - unix_now();
}

ShiftedClock::~ShiftedClock() {
  clock_shift_seconds = 0;
  if (original_zone_) {
    setenv("TZ", original_zone_->c_str(), 1);
  } else {
    unsetenv("TZ");
  }
  tzset();
}

// The linker's --wrap sends each call of std::chrono::system_clock::now() here.
using WallTime = std::chrono::system_clock::time_point;
WallTime real_wall_time() asm("__real__ZNSt6chrono3_V212system_clock3nowEv");
WallTime shifted_wall_time() asm("__wrap__ZNSt6chrono3_V212system_clock3nowEv");

WallTime shifted_wall_time() {
  return real_wall_time() + std::chrono::seconds(clock_shift_seconds);
}

}  // namespace coil::server
