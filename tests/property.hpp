// Runs a property on a series of seeds. A failure names its seed.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>

#include <gtest/gtest.h>

namespace coil::testing {

// COIL_SEED, or 1. It both replays a failure and explores new cases.
inline std::uint64_t first_seed() {
  const char* chosen = std::getenv("COIL_SEED");
  return chosen != nullptr ? std::stoull(chosen) : 1;
}

template <class Property>
void for_seeds(std::uint64_t count, Property&& property) {
  // A crash prints no trace, and this line then replays it.
  std::cerr << "Starting from COIL_SEED=" << first_seed() << '\n';
  for (std::uint64_t nth = 0; nth < count && !::testing::Test::HasFailure(); ++nth) {
    const std::uint64_t seed = first_seed() + nth;
    SCOPED_TRACE("COIL_SEED=" + std::to_string(seed));
    try {
      property(seed);
    } catch (const std::exception& error) {
      // Caught here, where the trace with the seed still applies.
      ADD_FAILURE() << "It threw: " << error.what();
    }
  }
}

}  // namespace coil::testing
