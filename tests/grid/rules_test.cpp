#include <set>

#include <gtest/gtest.h>

#include "tests/grid/table.hpp"
#include "tests/property.hpp"

namespace coil::grid {
namespace {

using enum Heading;
using enum Side;
using std::pair;

TEST(Classic, StartsShortHeadingEastAndDiesAtTheWall) {
  Table table(Options{});
  table.put_fruit(kFirst, 0, 0);
  EXPECT_EQ(table.world.board.size, 40);
  EXPECT_EQ(table.snake().length(), 3);
  const auto [x, y] = table.head();
  table.run(39 - x);
  EXPECT_EQ(table.outcome(), Outcome::kOpen);
  table.run(5);
  EXPECT_EQ(table.outcome(), Outcome::kHitWall);
  EXPECT_EQ(table.head(), pair(39, y));
}

TEST(Classic, FruitAddsOneSegment) {
  Table table;
  table.lay(kFirst, {{0, 0}, {1, 0}, {2, 0}});
  table.put_fruit(kFirst, 3, 0);
  table.run(1);
  EXPECT_EQ(table.snake().length(), 4);
  EXPECT_EQ(table.world.match().score, 1);
  EXPECT_TRUE(table.world.open.has(table.world.fruit(kFirst)));
}

TEST(Classic, OwnBodyKillsButTheCellThatTheTailLeavesDoesNot) {
  Table table;
  table.put_fruit(kFirst, 9, 9);
  table.lay(kFirst, {{1, 1}, {2, 1}, {2, 2}, {1, 2}});
  table.press(kNorth);
  table.run(1);
  EXPECT_EQ(table.outcome(), Outcome::kOpen);
  table.lay(kFirst, {{0, 1}, {1, 1}, {2, 1}, {2, 2}, {1, 2}});
  table.press(kNorth);
  table.run(1);
  EXPECT_EQ(table.outcome(), Outcome::kHitSelf);
}

TEST(Turns, TwoWithinOneStepBothApply) {
  Table table;
  table.lay(kFirst, {{2, 5}, {3, 5}, {4, 5}});
  table.press(kNorth);
  table.press(kWest);
  table.run(1);
  EXPECT_EQ(table.head(), pair(4, 4));
  table.run(1);
  EXPECT_EQ(table.head(), pair(3, 4));
}

TEST(Turns, TwentyQuickPressesNeitherReverseNorPileUp) {
  testing::for_seeds(200, [](std::uint64_t seed) {
    engine::Random random(seed);
    Table table({.board = {20}});
    table.lay(kFirst, {{8, 10}, {9, 10}, {10, 10}});
    table.put_fruit(kFirst, 0, 0);
    for (int press = 0; press < 20; ++press) {
      table.press(kHeadings[random.below(4)]);
      if (press == 9) table.run(1);
    }
    table.run(2);
    const Heading settled = table.snake().heading;
    table.run(3);
    EXPECT_EQ(table.snake().heading, settled);
    EXPECT_EQ(table.outcome(), Outcome::kOpen);
  });
}

TEST(Turns, ComeOnlyFromThePlayerAtTheWheel) {
  Table table;
  table.join({1, 1});
  table.hear({1, 1}, {kNorth});
  table.run(1);
  EXPECT_EQ(table.snake().heading, kEast);
}

TEST(Classic, AFullBoardIsAWin) {
  Table table({.board = {6}});
  std::vector<pair<int, int>> places;
  places.reserve(35);
  for (int i = 0; i < 35; ++i) {
    places.emplace_back(i / 6 % 2 == 0 ? i % 6 : 5 - i % 6, i / 6);
  }
  table.lay(kFirst, places);
  table.put_fruit(kFirst, 0, 5);
  table.run(3);
  EXPECT_EQ(table.outcome(), Outcome::kWon);
  EXPECT_EQ(table.world.match().steps, 1);
}

TEST(Battles, WhoeverRunsIntoTheOthersBodyDies) {
  for (const Side runner : {kFirst, kRival}) {
    Table table = straight_battle();
    table.lay(runner, {{2, 5}, {3, 5}, {4, 5}});
    table.lay(opposite(runner), {{5, 4}, {5, 5}, {5, 6}});
    table.run(1);
    EXPECT_EQ(table.outcome(), runner == kFirst ? Outcome::kHitOpponent : Outcome::kOpen);
    EXPECT_EQ(table.world.match().rival_deaths, runner == kRival ? 1 : 0);
  }
}

TEST(Battles, HeadToHeadKillsBothWhetherTheyShareACellOrSwap) {
  for (const int gap : {0, 1}) {
    Table table = straight_battle();
    table.lay(kFirst, {{2, 5}, {3, 5}, {4, 5}});
    table.lay(kRival, {{7 + gap, 5}, {6 + gap, 5}, {5 + gap, 5}});
    table.run(1);
    EXPECT_EQ(table.outcome(), Outcome::kHeadOn);
    EXPECT_EQ(table.world.match().rival_deaths, 1);
  }
}

TEST(Battles, TheOthersTailMakesWayUnlessItGrows) {
  for (const bool grows : {false, true}) {
    Table table = straight_battle();
    table.lay(kFirst, {{2, 5}, {3, 5}, {4, 5}});
    table.lay(kRival, {{5, 5}, {5, 6}, {5, 7}});
    table.put_fruit(grows ? kRival : kFirst, 5, 8);
    table.run(1);
    EXPECT_EQ(table.outcome(), grows ? Outcome::kHitOpponent : Outcome::kOpen);
    EXPECT_EQ(table.snake(kRival).length(), 3) << "only its own fruit feeds it";
  }
}

TEST(Battles, TheRivalReturnsAfterFourSecondsInASafePlace) {
  testing::for_seeds(30, [](std::uint64_t seed) {
    const int step_ms = seed % 2 == 0 ? 100 : 250;
    Table table({{20}, step_ms, Mind::kMedium, Mind::kPerson, seed});
    table.lay(kRival, {{17, 19}, {18, 19}, {19, 19}});
    table.run(1);
    ASSERT_EQ(table.world.snake(kRival), nullptr);
    table.run(4000 / step_ms - 1);
    ASSERT_EQ(table.world.snake(kRival), nullptr);
    table.run(1);
    ASSERT_NE(table.world.snake(kRival), nullptr);
    EXPECT_GE(table.world.board.distance(table.snake().head(), table.snake(kRival).head()), 8);
    table.run(3);
    EXPECT_EQ(table.world.match().rival_deaths, 1);
  });
}

TEST(Boards, NeverHoldTwoThingsOnACellButFruitUnderTheOtherSnake) {
  testing::for_seeds(40, [](std::uint64_t seed) {
    Table table({{10}, 300, Mind::kMedium, static_cast<Mind>(1 + seed % 2), seed});
    while (table.outcome() == Outcome::kOpen && table.world.match().steps < 500) {
      table.tick();
      std::set<Cell> covered;
      for (const Snake& snake : table.world.entities.all<Snake>().rows()) {
        for (const Cell cell : snake.body) {
          ASSERT_TRUE(covered.insert(cell).second);
          ASSERT_FALSE(table.world.open.has(cell));
          ASSERT_NE(cell, table.world.fruit(snake.side));
        }
      }
      ASSERT_EQ(table.world.open.size() + covered.size(), 100);
      ASSERT_NE(table.world.fruit(kFirst), table.world.fruit(kRival));
    }
  });
}

}  // namespace
}  // namespace coil::grid
