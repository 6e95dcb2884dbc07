// The seeds that property tests run on.
#include "tests/property.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

namespace coil::testing {
namespace {

TEST(Properties, StartFromTheSeedInTheEnvironmentAndNameTheOneThatThrew) {
  const std::string before = std::to_string(first_seed());
  setenv("COIL_SEED", "500", 1);
  std::vector<std::uint64_t> seeds;
  for_seeds(3, [&](std::uint64_t seed) { seeds.push_back(seed); });
  EXPECT_THAT(seeds, ::testing::ElementsAre(500, 501, 502));

  const auto throw_at_501 = [](std::uint64_t seed) {
    if (seed == 501) throw std::runtime_error("broken");
  };
  EXPECT_NONFATAL_FAILURE(for_seeds(3, throw_at_501), "COIL_SEED=501");
  setenv("COIL_SEED", before.c_str(), 1);
}

}  // namespace
}  // namespace coil::testing
