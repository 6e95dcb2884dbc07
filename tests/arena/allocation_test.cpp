#include <cstddef>

#include <gtest/gtest.h>

#include "arena/bot_game.hpp"

namespace {
std::size_t allocations = 0;
}

// AddressSanitizer sees every allocation, of any kind and alignment, and calls this for each.
extern "C" void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t /*size*/) {
  ++allocations;
}

namespace coil::arena {
namespace {

TEST(Ticks, AllocateNothingOnceTheFieldIsStocked) {
  const std::size_t at_start = allocations;
  Arena arena({.start_mass = 460, .start_giant_share = 0.02F}, 300, 1);
  if (allocations == at_start) GTEST_SKIP() << "allocations are counted under AddressSanitizer";

  std::size_t deaths = 0;
  std::size_t when_stocked = 0;
  for (int tick = 0; tick < 600; ++tick) {
    if (tick == 30) when_stocked = allocations;
    fill_with_bots(arena, 300);
    arena.tick();
    deaths += arena.world().deaths.size();
  }
  EXPECT_EQ(allocations, when_stocked);
  EXPECT_GT(deaths, 0);
}

}  // namespace
}  // namespace coil::arena
