// Runs a property on seeds. A failure names its seed, and COIL_SEED replays that one alone.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

namespace coil::testing {

template <class Property>
void for_seeds(std::uint64_t count, Property&& property) {
  const char* chosen = std::getenv("COIL_SEED");
  const std::uint64_t first = chosen != nullptr ? std::stoull(chosen) : 1;
  const std::uint64_t last = chosen != nullptr ? first : count;
  for (std::uint64_t seed = first; seed <= last && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("COIL_SEED=" + std::to_string(seed));
    property(seed);
  }
}

}  // namespace coil::testing
