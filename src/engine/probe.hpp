// Lets whoever has a clock time the systems of a tick, which have none.
#pragma once

#include <string_view>

namespace coil::engine {

class Probe {
 public:
  virtual ~Probe() = default;

  // All that happened since the last call was the work of `system`, a string literal.
  virtual void finished(std::string_view system) = 0;
};

inline void report(Probe* probe, std::string_view system) {
  if (probe != nullptr) probe->finished(system);
}

}  // namespace coil::engine
