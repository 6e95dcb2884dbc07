// The linker sends the calls of arena::simulation_id() here, in coil_other_simulation only.
#include <cstdint>

extern "C" std::uint32_t __real__ZN4coil5arena13simulation_idEv();

// tests/peer/player.cpp adds the same 1 to greet this build.
extern "C" std::uint32_t __wrap__ZN4coil5arena13simulation_idEv() {
  return __real__ZN4coil5arena13simulation_idEv() + 1;
}
