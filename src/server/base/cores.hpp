// How many cores the server may use.
#pragma once

#include <sched.h>

namespace coil::server {

// taskset and containers may allow fewer cores than the machine has.
inline int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace coil::server
