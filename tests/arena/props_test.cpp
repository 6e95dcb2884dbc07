#include <gtest/gtest.h>

#include "arena/systems/rich_orbs.hpp"
#include "tests/arena/setting.hpp"

namespace coil::arena {
namespace {

std::size_t count_rich(const Arena& arena) {
  return arena.world().props.all<RichOrb>().size();
}

TEST(RichOrbs, DriftAndFeedTheNearerOfTwoMouthsOnce) {
  for (const bool near_first : {true, false}) {
    Arena arena(bare_rules(), 4, 1);
    const engine::Id first = put(arena, at(0, near_first ? 17 : -20), 0);
    const engine::Id second = put(arena, at(0, near_first ? -20 : 17), 0);
    make_rich_orb(arena.world(), at(400, 0), {.velocity = {-100, 0}});
    EXPECT_TRUE(run(arena, 1.6F).empty());
    EXPECT_EQ(arena.world().snakes[near_first ? first : second].mass, 10 + Rules{}.rich_mass);
    EXPECT_EQ(arena.world().snakes[near_first ? second : first].mass, 10);
    EXPECT_TRUE(arena.world().props.all<engine::Transform>().size() == 1) << "just the crown";
  }
}

TEST(RichOrbs, EndAtTheBorderOrOfAge) {
  Arena arena(bare_rules(), 4, 1);
  make_rich_orb(arena.world(), at(0, 0), {});
  make_rich_orb(arena.world(), {arena.world().border.half_width - 6400, 0}, {.velocity = {90, 0}});
  run(arena, 2);
  EXPECT_EQ(count_rich(arena), 1);
  run(arena, 19);
  EXPECT_EQ(count_rich(arena), 0);
}

TEST(RichOrbs, AreKeptInProportionToThePlainOnes) {
  Arena arena({.world_area_min = 100}, 4, 1);
  run(arena, 30);
  EXPECT_NEAR(count_rich(arena), 27, 7);
}

TEST(Crowns, PassToTheHeaviestAndGoWithTheirWearer) {
  Arena arena(bare_rules(), 4, 1);
  const auto crowned = [&] {
    const auto* crown_anchor = arena.world().props.find<CrownAnchor>(arena.world().crown_anchor);
    return crown_anchor != nullptr ? crown_anchor->snake : engine::Id{};
  };
  const engine::Id light = put(arena, at(0, 0), 0, 50);
  const engine::Id heavy = put(arena, at(0, 500), 0, 90);
  arena.tick();
  EXPECT_EQ(crowned(), heavy);
  arena.remove(heavy);
  arena.tick();
  EXPECT_FALSE(crowned());
  run(arena, 1);
  EXPECT_EQ(crowned(), light);
}

}  // namespace
}  // namespace coil::arena
