// Commands, modes and summaries, with no room around the match.
#include "match/match.hpp"

#include <gmock/gmock.h>

#include "tests/match/random_game.hpp"
#include "tests/match/stepping.hpp"
#include "tests/property.hpp"

namespace coil::match {
namespace {

// Player 1, with a snake, and no bots.
Match match_of_one() {
  Match match({.rules = {.world_area_min = 600}, .bots = {.count = 0}}, 1);
  step(match, {Join{1, {1}, {"Ada"}}, Spawn{1}});
  return match;
}

TEST(Matches, PlayTheSameGameWhateverTheNamesAndSkins) {
  const auto play = [](const std::vector<std::string>& names) {
    Match match({.capacity = 60, .bots = {.count = 50}}, 1);
    for (PlayerId id = 1; id <= names.size(); ++id) {
      const Profile profile{names[id - 1], random_skin(names[id - 1].size())};
      step(match, {Join{id, {id}, profile, arena::Level::kHard}, Spawn{id}});
    }
    step(match, {StartRound{60}}, 600);
    return match;
  };
  // Bots avoid names that are taken, so these give them other names.
  const Match plain = play({"a", "b", "c"});
  const Match botlike = play({"Adder", "Mango", "Ziggy"});
  EXPECT_NE(plain.hash(), botlike.hash());
  EXPECT_THAT(plain.world().bodies.rows(),
              ::testing::ElementsAreArray(botlike.world().bodies.rows()));
}

TEST(Matches, LetNoBotsNameOrSkinDrawFromTheWorldsRandomNumbers) {
  const MatchOptions options{.bots = {.count = 0, .mix = BotMix::kHard}};
  Match with_filler(options, 1);
  Match with_player(options, 1);
  step(with_filler, {});
  step(with_player, {});
  step(with_filler, {SetBots{{.count = 1, .mix = BotMix::kHard}}}, 300);
  step(with_player, {Join{1, {}, {"Ada"}, arena::Level::kHard}}, 300);
  EXPECT_EQ(with_filler.world().bodies.rows()[0], with_player.world().bodies.rows()[0]);
}

TEST(Matches, IgnoreCommandsThatMakeNoSense) {
  Match idle = match_of_one();
  Match asked = match_of_one();
  const engine::Id snake = asked.state().find(1)->snake;
  const engine::Id stale{snake.index, snake.generation + 1};
  step(idle, {});
  step(asked, {Join{0},
               Join{1, {2}, {"Twin"}},
               Spawn{1},
               Spawn{9},
               Leave{9},
               AbandonSnake{9},
               UpdatePlayer{9},
               SetActive{9, true},
               KillSnake{stale},
               FreezeSnake{stale},
               ThawSnake{snake},
               PlaceSnake{snake},
               SteerSnake{snake, {.heading = 5000}},
               StartRound{0},
               EndRound{},
               SetRules{{.mass_small = 500, .mass_large = 100}},
               SetRules{{.boost_cost = 5000}},
               PlaceSnake{snake, {.burn = 1000}, {{0, 0}, {9, 9}}},
               SetBots{{.count = -1}},
               StartRound{60, 0},
               SetPaused{false},
               SetTeam{1, 1},
               SetMode{{.mode = 200}},
               SetMode{{.teams = 2}},
               Join{kFirstBotId}});
  EXPECT_EQ(asked.hash(), idle.hash());
}

TEST(Matches, GiveOneSnakeForTwoSpawnsAndNoneToOneWhoHasLeftSince) {
  Match match = match_of_one();
  step(match, {Join{2}, Spawn{2}, Spawn{2}, Join{3}, Spawn{3}, Leave{3}});
  EXPECT_EQ(match.world().snakes.size(), 2);
}

TEST(TimedRounds, ClearTheFieldRunTheirTimeAndThenShowThePodium) {
  Match match = match_of_one();
  step(match, {StartRound{2}});
  EXPECT_EQ(match.world().snakes.size(), 0);
  step(match, {Spawn{1}, StartRound{60}}, 58);
  EXPECT_EQ(match.round().phase, RoundPhase::kRunning);
  step(match, {});
  EXPECT_TRUE(match.events().round_ended);
  EXPECT_EQ(match.round().phase, RoundPhase::kPodium);
  EXPECT_EQ(match.state().results.at(0).profile.name, "Ada");
  step(match, {}, 12 * 30);
  EXPECT_EQ(match.round().phase, RoundPhase::kFreePlay);
}

auto facts_of(const std::vector<PlayerSummary>& players) {
  std::vector<std::tuple<PlayerId, std::string, int, int, int, int, int>> facts;
  for (const PlayerSummary& player : players) {
    const LifeSummary life = player.life.value_or(LifeSummary{});
    facts.emplace_back(player.id, player.profile.name, player.score.kills, player.score.best_mass,
                       life.mass, life.kills, life.seconds);
  }
  return facts;
}

TEST(Summaries, KeepPlayersScoresSizesAndTheClock) {
  testing::for_seeds(20, [](std::uint64_t seed) {
    Match match(crowded_match(), seed);
    RandomCommands commands(seed);
    for (int tick = 0; tick < 700; ++tick) {
      match.step(commands.next(match));
    }
    const Summary before = match.summary();
    MatchOptions options = crowded_match();
    options.mode = match.state().settings;
    const Summary after = Match::from_summary(before, options, seed + 1).summary();
    EXPECT_EQ(facts_of(after.players), facts_of(before.players));
    EXPECT_EQ(facts_of(after.departed), facts_of(before.departed));
    EXPECT_EQ(facts_of(after.results), facts_of(before.results));
    EXPECT_EQ(facts_of(after.standings), facts_of(before.standings));
    EXPECT_EQ(after.team_points, before.team_points);
    EXPECT_EQ(after.paused, before.paused);
    EXPECT_EQ(after.phase, before.phase);
    EXPECT_EQ(after.phase_ms_left, before.phase_ms_left);
  });
}

}  // namespace
}  // namespace coil::match
