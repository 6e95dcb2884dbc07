// Gives RapidCheck's properties the seed from COIL_SEED too. RapidCheck prints it as `seed=N`.
#include "tests/property.hpp"

namespace coil::testing {
namespace {

class RapidCheckSeed : public ::testing::Environment {
  // A whole RC_PARAMS, such as the one that a failure prints, comes first.
  void SetUp() override {
    setenv("RC_PARAMS", ("seed=" + std::to_string(first_seed())).c_str(), 0);
  }
};

[[maybe_unused]] const auto* const kRapidCheckSeed =
    ::testing::AddGlobalTestEnvironment(new RapidCheckSeed);

}  // namespace
}  // namespace coil::testing
