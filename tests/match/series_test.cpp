// Pauses, series, and the rounds that start by themselves.
#include "tests/match/mode_game.hpp"

namespace coil::match {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

class Rounds : public ModeGame {
 protected:
  std::vector<int> series_points() const {
    std::vector<int> points;
    for (const Player& row : match.state().standings) {
      points.push_back(row.score.series_points);
    }
    return points;
  }
};

TEST_F(Rounds, APauseStopsSnakesAndTheClockUntilItsCountdownEndsEvenOverACrash) {
  open("hill", 1, 0, 3);
  start({10});
  step(match, {SetPaused{true}});
  const arena::Body body = match.world().bodies.rows()[0];
  const std::uint32_t left = match.round().ticks_left();
  run(20);
  EXPECT_EQ(match.world().bodies.rows()[0], body);

  crash_and_restore();
  step(match, {SetPaused{false}}, 2 * kSecond);
  EXPECT_EQ(match.round().ticks_left(), left);
  run(2);
  EXPECT_NEAR(match.round().ticks_left(), left - kSecond, 1);
}

TEST_F(Rounds, OfASeriesFollowByThemselvesAndAddUpWhateverSeatAPersonHas) {
  open("free", 3);
  start({5, 3, 2});
  run_into(1, 2);
  run(5);
  EXPECT_THAT(series_points(), ElementsAre(3, 1, 1));

  step(match, {Leave{1}});
  join(4, 1);
  run(2);
  spawn_all();
  ASSERT_EQ(match.state().series.round, 2);
  run_into(2, 4);
  crash_and_restore();
  step(match, {SetPaused{false}}, 5 * kSecond);
  EXPECT_THAT(ranking(match.state().standings), ElementsAre(2, 4, 3));
  EXPECT_THAT(series_points(), ElementsAre(4, 4, 2));
  EXPECT_EQ(match.state().standings[1].score.place, 1);

  run(30);
  EXPECT_EQ(match.state().series.round, 3);
  EXPECT_EQ(match.round().phase, RoundPhase::kFreePlay);
  start({5});
  EXPECT_THAT(match.state().standings, IsEmpty());
}

TEST_F(Rounds, GiveBotsNoSeriesPointsAndTakeNoneFromThoseBehindThem) {
  open("hill", 1, 0, 4);
  start({5, 2});
  step(match, {EndRound{.ends_series = true}});
  EXPECT_THAT(match.state().results, SizeIs(5));
  EXPECT_THAT(series_points(), ElementsAre(1));
  run(20);
  EXPECT_EQ(match.state().series.round, 1);
}

TEST_F(Rounds, InWhichEveryoneLeavesRankThemAndTheSeriesGoesOn) {
  open("royale", 2);
  start({60, 2, 1});
  run(4);
  step(match, {Leave{1}, Leave{2}});
  EXPECT_THAT(match.state().results, SizeIs(2));
  step(match, {}, kSecond + 1);
  EXPECT_EQ(match.state().series.round, 2);
}

TEST_F(Rounds, WithNoHostWaitForAPersonAndStopWhenTheLastHasGone) {
  open("royale", 0, 0, 3);
  step(match, {SetMode{open_arena_settings(*find_mode("royale"))}}, kSecond);
  EXPECT_EQ(match.round().phase, RoundPhase::kFreePlay);
  join(1, 1);
  spawn_all();
  EXPECT_TRUE(match.round().is_running() && player(1).snake);
  step(match, {Leave{1}});
  EXPECT_EQ(match.round().phase, RoundPhase::kFreePlay);
  EXPECT_THAT(match.state().players, IsEmpty());
}

}  // namespace
}  // namespace coil::match
