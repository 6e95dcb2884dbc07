// What the arena's tick allocates.
#include <gtest/gtest.h>

#include "arena/bot_game.hpp"
#include "tests/allocations.hpp"

namespace coil::arena {
namespace {

using testing::allocations;

TEST(Ticks, AllocateNothingOnceTheFieldIsStocked) {
  const std::size_t at_start = allocations;
  Arena arena({.start_mass = 460, .start_giant_share = 0.02F}, 300, 1);
  ASSERT_GT(allocations, at_start) << "allocations are not being counted";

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
