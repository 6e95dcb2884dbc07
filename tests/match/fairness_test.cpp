// Short rounds of few bots. `scripts/bench modes` plays full ones.
#include <gtest/gtest.h>

#include "match/mode_trials.hpp"

namespace coil::match {
namespace {

class Fairness : public ::testing::TestWithParam<std::string_view> {};

TEST_P(Fairness, NoTeamOrJoinOrderWinsMoreThanChanceAllowsAndHardBotsBeatEasyOnes) {
  // Chance alone passes these once in a thousand, with one and with two degrees of freedom.
  constexpr double kLimitOfTwo = 10.83;
  constexpr double kLimitOfThree = 13.82;
  const ModeIndex mode = *find_mode(GetParam());
  const ModeWins wins = count_wins({.bots = 9, .seconds = 20, .mode = mode}, 200);
  EXPECT_LT(chi_squared(wins.by_join_order), kLimitOfThree);
  EXPECT_GT(wins.by_level[2], 2 * wins.by_level[0]);
  if (teams_for(mode, 0) == 0) return;
  EXPECT_LT(wins.by_team[0], 10);
  EXPECT_LT(chi_squared(std::span(wins.by_team).subspan(1, 2)), kLimitOfTwo);
}

INSTANTIATE_TEST_SUITE_P(Modes, Fairness, ::testing::ValuesIn(kModeKeys),
                         [](const auto& mode) { return std::string(mode.param); });

}  // namespace
}  // namespace coil::match
