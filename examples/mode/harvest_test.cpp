#include <gtest/gtest.h>

#include "match/bot_round.hpp"

namespace coil::match {

TEST(Harvest, IsWonByWhoeverAteMost) {
  const Match match = play_bot_round({.bots = 6, .seconds = 20, .mode = *find_mode("harvest")});
  const Score& winner = match.state().results.front().score;
  EXPECT_GE(winner.points, winner.best_mass - match.world().rules.start_mass);
  EXPECT_GT(winner.points, match.state().results.back().score.points);
}

}  // namespace coil::match
