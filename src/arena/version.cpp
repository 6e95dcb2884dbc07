#include "arena/version.hpp"

#include "arena/rules.hpp"
#include "engine/hash.hpp"

namespace coil::arena {
namespace {

// Raise it when a match behaves differently, or when its snapshot's layout changes.
// The golden hash test fails until you do.
constexpr std::uint32_t kSimulationVersion = 4;

}  // namespace

std::uint32_t simulation_id() {
  std::uint32_t id = kSimulationVersion;
  for (const RuleRow& row : kRuleRows) {
    for (const char letter : row.key) {
      id = engine::hash_of(id, letter);
    }
  }
  return id;
}

}  // namespace coil::arena
