#include "tests/match/mode_game.hpp"

namespace coil::match {
namespace {

using ::testing::SizeIs;

class TeamsMode : public ModeGame {};

TEST_F(TeamsMode, MatesPassThroughEachOtherAndAKillScoresForTheTeam) {
  open("teams", 4, 2);
  start({60});
  run_into(team(1)[0], team(1)[1]);
  EXPECT_THAT(match.world().deaths, SizeIs(0));
  step(match, {placed(team(1)[0], arena::at(3000, 0))});
  run_into(team(2)[0], team(1)[1]);
  EXPECT_THAT(match.world().deaths, SizeIs(1));

  step(match, {EndRound{}});
  EXPECT_EQ(match.round().team_points, (TeamPoints{1, 0}));
  EXPECT_EQ(match.round().winning_team, 1);
  // A winner who did nothing is still ahead of every loser.
  EXPECT_EQ(ranking(match.state().results)[0], team(1)[1]);
  EXPECT_EQ(ranking(match.state().results)[1], team(1)[0]);
}

TEST_F(TeamsMode, AreEvenInPeopleAndThenInAllForAnyNumberOfTeams) {
  for (int teams = 2; teams <= arena::kMaxTeams; ++teams) {
    open("teams", 7, teams, 5);
    start({60});
    for (int number = 1; number <= teams; ++number) {
      const auto is_person = [](PlayerId id) { return id < kFirstBotId; };
      EXPECT_NEAR(std::ranges::count_if(team(number), is_person), 7.0 / teams, 0.99);
      EXPECT_THAT(team(number), SizeIs(12 / teams));
    }
  }
}

TEST_F(TeamsMode, ATeamThatIsLeftEmptyIsFilledAtTheNextSpawnAndTheNextRound) {
  open("teams", 6, 2);
  start({60});
  for (const PlayerId id : team(2)) {
    step(match, {Leave{id}});
  }
  ASSERT_TRUE(match.round().is_running());
  step(match, {KillSnake{player(team(1)[0]).snake}});
  spawn_all();
  EXPECT_THAT(team(2), SizeIs(1));

  step(match, {Leave{team(2)[0]}, EndRound{}});
  start({60});
  EXPECT_THAT(team(2), SizeIs(1));
}

TEST_F(TeamsMode, AHostsChoiceHoldsHoweverUnevenAndShowsAtOnce) {
  open("teams", 3, 2);
  step(match, {SetTeam{1, 2}, SetTeam{2, 2}, SetTeam{3, 2}});
  EXPECT_EQ(match.world().snakes[player(1).snake].team, 2);
  EXPECT_EQ(match.state().profiles[player(1).snake].skin.body[0], kTeams[1].colour);
  start({60});
  EXPECT_THAT(team(2), SizeIs(3));
}

TEST_F(TeamsMode, JoiningOrChangingTeamAfterHalfTimeIsNoFreeWin) {
  open("teams", 4, 2);
  start({10});
  const PlayerId winner = team(1)[0];
  const PlayerId turncoat = team(2)[1];
  run_into(team(2)[0], winner);
  run(6);
  join(5, 5);
  step(match, {SetTeam{5, 1}, SetTeam{turncoat, 1}}, 5 * kSecond);

  const std::vector<Player>& results = match.state().results;
  EXPECT_EQ(match.round().winning_team, 1);
  EXPECT_EQ(results.back().id, 5);
  EXPECT_EQ(std::ranges::find(results, turncoat, &Player::id)->team, 2);
}

TEST_F(TeamsMode, SomeoneWhoLeavesAndComesBackIsInTheSameTeam) {
  open("teams", 2, 2);
  start({60});
  for (PlayerId id = 3; id < 12; ++id) {
    const arena::Team was = player(id - 1).team;
    step(match, {Leave{id - 1}});
    join(id, 2);
    EXPECT_EQ(player(id).team, was);
  }
}

TEST_F(TeamsMode, LeavingDoesNotUndoAHostsChoice) {
  open("teams", 2, 2);
  start({60});
  step(match, {SetTeam{2, player(1).team}}, 2);
  step(match, {Leave{2}});
  step(match, {Join{3, {2}, {"2"}}}, 5);
  step(match, {SetActive{3, true}, Spawn{3}});
  EXPECT_EQ(player(3).team, player(1).team);
}

TEST_F(TeamsMode, ASecondTabIsInTheTeamOfTheFirst) {
  open("teams", 1, 2);
  join(2, 1);
  EXPECT_EQ(player(2).team, player(1).team);
  start({60});
  EXPECT_EQ(player(2).team, player(1).team);
}

TEST_F(TeamsMode, LevelTeamsDraw) {
  open("teams", 2, 2);
  start({1});
  run(1);
  EXPECT_EQ(match.round().winning_team, 0);
  EXPECT_EQ(match.state().results.at(1).score.place, 1);
}

}  // namespace
}  // namespace coil::match
