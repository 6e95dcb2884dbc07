// The wire's version, which decides whether a page may join a server.
#pragma once

#include <cstdint>

namespace coil::protocol {

// Raise it when a message is added, or changes its layout or meaning.
inline constexpr std::uint32_t kWireVersion = 2;

// A client moves snakes itself, so it needs the server's simulation as well as its wire version.
std::uint32_t compatibility_id();

}  // namespace coil::protocol
