#include <set>

#include "tests/match/mode_game.hpp"

namespace coil::match {
namespace {

using ::testing::ElementsAre;
using ::testing::SizeIs;

class RoyaleMode : public ModeGame {
 protected:
  void kill(PlayerId id) { step(match, {KillSnake{player(id).snake}}); }
};

TEST_F(RoyaleMode, TheLastSnakeWinsAndTheRestRankByHowLongTheyLived) {
  open("royale", 3);
  start({600});
  run(4);
  kill(1);
  EXPECT_EQ(match.mode_status().remaining, 2);
  kill(3);
  EXPECT_EQ(match.round().phase, RoundPhase::kPodium);
  EXPECT_THAT(ranking(match.state().results), ElementsAre(2, 3, 1));
}

TEST_F(RoyaleMode, NobodyGetsASecondLifeByAskingRejoiningOrASecondTab) {
  open("royale", 4);
  join(5, 4);
  start({600});
  EXPECT_THAT(match.world().snakes.rows(), SizeIs(4));
  kill(1);
  step(match, {Leave{2}});
  run(4);
  join(6, 2);
  join(7, 7);
  spawn_all();
  EXPECT_THAT(match.world().snakes.rows(), SizeIs(2));

  step(match, {EndRound{}});
  start({600});
  EXPECT_THAT(match.world().snakes.rows(), SizeIs(5));
}

TEST_F(RoyaleMode, TheLastTwoWhoDieTogetherShareFirstPlaceUnlessOneHasMoreKills) {
  for (const bool with_kill : {false, true}) {
    open("royale", 3);
    start({600});
    run(4);
    with_kill ? run_into(1, 3) : kill(1);
    step(match, {KillSnake{player(2).snake}, KillSnake{player(3).snake}});
    const std::vector<Player>& results = match.state().results;
    ASSERT_THAT(results, SizeIs(3));
    EXPECT_EQ(results[0].id, with_kill ? 3 : 2);
    EXPECT_EQ(results[1].score.place, with_kill ? 2 : 1);
  }
}

TEST_F(RoyaleMode, TheBorderOnlyClosesToWhereItWasAnnouncedAndTheRoundAlwaysEnds) {
  open("royale", 2);
  start({20});
  // Frozen snakes outlast the border.
  step(match, {FreezeSnake{player(1).snake}, FreezeSnake{player(2).snake}});
  std::set<std::int32_t> stops;
  std::int32_t height = match.world().border.half_height;
  int ticks = 0;
  for (; match.round().is_running(); ++ticks) {
    const ModeStatus status = match.mode_status();
    stops.insert(status.zones[0]->radius);
    step(match, {});
    const std::int32_t before = std::exchange(height, match.world().border.half_height);
    ASSERT_LE(height, before);
    ASSERT_GE(height, status.zones[0]->radius);
    ASSERT_TRUE(status.notice == "border_stops" || before - height < before / 20);
  }
  EXPECT_LE(ticks, 20 * kSecond);
  EXPECT_THAT(stops, SizeIs(5));
  step(match, {});
  EXPECT_GT(match.world().border.area(), 149);
}

TEST_F(RoyaleMode, ALoneSnakePlaysOnAndPeopleDoNotWaitForBots) {
  open("royale", 1);
  start({600});
  run(5);
  EXPECT_TRUE(match.round().is_running());

  open("royale", 1, 0, 5);
  start({600});
  run(4);
  kill(1);
  EXPECT_EQ(match.round().phase, RoundPhase::kPodium);
  EXPECT_EQ(match.state().results.back().id, 1);
  EXPECT_THAT(match.state().results, SizeIs(6));
  EXPECT_THAT(match.state().players, SizeIs(1));
}

TEST_F(RoyaleMode, AfterACrashOnlyTheSurvivorsComeBackAndInsideTheBorder) {
  open("royale", 3);
  start({100});
  step(match, {FreezeSnake{player(2).snake}, FreezeSnake{player(3).snake}});
  kill(1);
  run(65);
  const std::int32_t height = match.world().border.half_height;
  crash_and_restore();
  run(1);
  spawn_all();
  EXPECT_TRUE(match.round().is_running());
  EXPECT_EQ(match.world().border.half_height, height);
  EXPECT_TRUE(!player(1).snake && player(2).snake && player(3).snake);
}

TEST_F(RoyaleMode, NobodyWinsByStayingOffTheFieldAfterACrash) {
  open("royale", 2);
  start({600});
  run(20);
  crash_and_restore();
  step(match, {SetActive{1, true}, SetActive{2, true}, Spawn{2}});
  run(11);
  EXPECT_THAT(ranking(match.state().results), ElementsAre(2, 1));
}

TEST_F(RoyaleMode, ALifeCountsOnceWhenItsTabClosesBesideAnother) {
  open("royale", 4);
  start({600});
  run(4);
  join(5, 4);
  kill(1);
  step(match, {SetActive{4, false}});
  run(1);
  EXPECT_EQ(match.mode_status().remaining, 3);
  kill(4);
  kill(2);
  EXPECT_THAT(ranking(match.state().results), ElementsAre(3, 2, 5, 1));
}

}  // namespace
}  // namespace coil::match
