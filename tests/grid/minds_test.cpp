#include <gtest/gtest.h>

#include "grid/trials.hpp"
#include "tests/grid/table.hpp"
#include "tests/property.hpp"

namespace coil::grid {
namespace {

Table against(Mind rival) {
  Table table({.board = {20}, .rival = rival});
  table.put_fruit(Side::kFirst, 0, 19);
  return table;
}

TEST(EasyRivals, ReachTheirFruitInTwoStraightRuns) {
  Table table = against(Mind::kEasy);
  table.lay(Side::kFirst, {{0, 0}, {1, 0}, {2, 0}});
  table.lay(Side::kRival, {{2, 5}, {3, 5}, {4, 5}});
  table.put_fruit(Side::kRival, 10, 12);
  table.run(6);
  EXPECT_EQ(table.head(Side::kRival), std::pair(10, 5));
  table.run(7);
  EXPECT_EQ(table.snake(Side::kRival).length(), 4);
}

TEST(Rivals, OnlyTheEasyOneRunsIntoThePlayer) {
  for (const Mind mind : {Mind::kEasy, Mind::kMedium, Mind::kHard}) {
    Table table = against(mind);
    table.lay(Side::kFirst, {{5, 2}, {5, 3}, {5, 4}, {5, 5}, {5, 6}, {5, 7}});
    table.lay(Side::kRival, {{2, 5}, {3, 5}, {4, 5}});
    table.put_fruit(Side::kRival, 10, 5);
    table.run(3);
    EXPECT_EQ(table.world.match().rival_deaths, mind == Mind::kEasy ? 1 : 0);
  }
}

TEST(Rivals, OnlyTheEasyOneFollowsFruitIntoADeadEnd) {
  for (const Mind mind : {Mind::kEasy, Mind::kMedium, Mind::kHard}) {
    Table table = against(mind);
    // Its own body walls in the corner, and stays there for longer than the corner lasts.
    table.lay(Side::kRival, {{0, 9},
                             {0, 8},
                             {0, 7},
                             {0, 6},
                             {0, 5},
                             {0, 4},
                             {0, 3},
                             {0, 2},
                             {0, 1},
                             {1, 1},
                             {2, 1},
                             {2, 0}});
    table.put_fruit(Side::kRival, 0, 0);
    table.run(4);
    EXPECT_EQ(table.world.match().rival_deaths, mind == Mind::kEasy ? 1 : 0);
  }
}

TEST(HardRivals, CloseInAPlayerWhoRunsAlongTheWall) {
  Table table = against(Mind::kHard);
  table.lay(Side::kFirst, {{1, 0}, {2, 0}, {3, 0}});
  table.lay(Side::kRival, {{0, 2}, {0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}});
  table.put_fruit(Side::kRival, 5, 15);
  table.run(5);
  EXPECT_EQ(table.outcome(), Outcome::kHitOpponent);
  EXPECT_EQ(table.world.match().rival_deaths, 0);
}

// `coil bench battle` plays many more, on the full board.
TEST(HardRivals, OutliveTheOthersAndStillEat) {
  EXPECT_GE(play_battles({16}, Mind::kHard, Mind::kEasy, 20, 1).outlived, 18);
  const BattleScore score = play_battles({16}, Mind::kHard, Mind::kMedium, 20, 1);
  EXPECT_GE(score.outlived, 14);
  EXPECT_GT(2 * score.champion_meals, score.opponent_meals);
}

TEST(Solvers, AlwaysFillTheBoard) {
  testing::for_seeds(120, [](std::uint64_t seed) {
    const Board board{kMinSize + 2 * static_cast<int>(seed % 4)};
    const Match match = play_solo(board, seed);
    EXPECT_EQ(match.outcome, Outcome::kWon);
    EXPECT_EQ(match.score, board.cells() - 1);
  });
}

// The wasm tests expect the same steps.
TEST(Solvers, TakeTheSameStepsEverywhere) {
  EXPECT_EQ(play_solo({16}, 1).steps, 4647);
}

}  // namespace
}  // namespace coil::grid
