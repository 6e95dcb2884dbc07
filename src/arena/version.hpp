// The simulation's version. Two builds with the same one play the same game, bit for bit.
#pragma once

#include <cstdint>

namespace coil::arena {

// It changes when kSimulationVersion is raised, and by itself when a rule is added or removed.
std::uint32_t simulation_id();

}  // namespace coil::arena
