// The wire's version, which decides whether a page may join a server.
#pragma once

#include <cstdint>

#include "arena/version.hpp"

namespace coil::protocol {

// Raise it when a message is added, or changes its layout or meaning.
inline constexpr std::uint32_t kWireVersion = 5;

// A client moves snakes itself, so it needs the server's simulation as well as its wire version.
// A mode crosses the wire as a number, so it also needs the same list of modes.
std::uint32_t compatibility_id(std::uint32_t simulation = arena::simulation_id());

}  // namespace coil::protocol
