// How many cores the server may use.
#pragma once

#include <sched.h>

namespace coil::server {

// Not all that the machine has: taskset and containers may allow fewer.
inline int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace coil::server
