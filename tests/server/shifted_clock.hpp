// Sets the time of day that this process sees, for as long as this exists. The clock runs on from
// there, in the time zone UTC. Create and destroy it while no server runs.
#pragma once

#include <optional>
#include <string>

#include "server/base/clock.hpp"

namespace coil::server {

class ShiftedClock {
 public:
  explicit ShiftedClock(UnixTime now);
  ShiftedClock(const ShiftedClock&) = delete;
  ~ShiftedClock();

 private:
  std::optional<std::string> original_zone_;
};

}  // namespace coil::server
