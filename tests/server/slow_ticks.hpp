// Makes the ticks of every room in this process slow, however fast the machine is.
#pragma once

#include <chrono>

namespace coil::server {

// Each tick takes at least `delay` while this exists. One that is under way then ends at once.
class SlowTicks {
 public:
  explicit SlowTicks(std::chrono::milliseconds delay);
  SlowTicks(const SlowTicks&) = delete;
  ~SlowTicks();
};

}  // namespace coil::server
