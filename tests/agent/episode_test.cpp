// Episodes in every mode: their hashes, their replays, and what their agents see.
#include "agent/episode.hpp"

#include <bit>
#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "agent/features.hpp"
#include "agent/picture.hpp"
#include "arena/room_rules.hpp"
#include "replay/playback.hpp"

namespace coil::agent {
namespace {

EpisodeOptions small_game(match::ModeIndex mode) {
  return {.rules = {.power_ups = true},
          .mode = {mode, match::teams_for(mode, 0)},
          .seconds = 20,
          .agents = {"agent_0", "agent_1", "agent_2"},
          .bots = {{"easy 1", arena::Level::kEasy}, {"hard 2", arena::Level::kHard}}};
}

// python/tests/test_env.py has the same actions.
void take_step(Episode& episode, int step) {
  std::array<Action, 3> actions;
  for (int agent = 0; agent < 3; ++agent) {
    actions[agent] = {static_cast<float>((step / 8 + 3 * agent) % 9 - 4) / 64,
                      (step + agent) % 30 < 5};
  }
  episode.step(actions);
}

TEST(Episodes, EndOnTheHashesThatPythonGets) {
  std::ostringstream hashes;
  for (const std::string_view mode : {"free", "teams", "royale", "hill"}) {
    const EpisodeOptions options = small_game(*match::find_mode(mode));
    for (const std::uint64_t seed : {std::uint64_t{1}, UINT64_MAX}) {
      Episode episode(options, seed);
      for (int step = 0; !episode.is_over(); ++step) {
        take_step(episode, step);
      }
      hashes << mode << ' ' << std::dec << seed << ' ' << std::hex << episode.match().hash()
             << '\n';
    }
  }
  std::ostringstream expected;
  expected << std::ifstream(COIL_SOURCE_DIR "/tests/agent/hashes.txt").rdbuf();
  EXPECT_TRUE(hashes.str() == expected.str())
      << "After a change of the simulation, write this in tests/agent/hashes.txt:\n"
      << hashes.str();
}

TEST(Episodes, ReplayToTheirOwnHashAtAnyStepAndAfterAForfeit) {
  for (std::size_t mode = 0; mode < match::kModes.size(); ++mode) {
    const EpisodeOptions options = small_game(mode);
    Episode episode(options, mode);
    for (int step = 0; !episode.is_over(); ++step) {
      if (step == 40) episode.forfeit(1);
      take_step(episode, step);
      if (step % 90 != 0 && !episode.is_over()) continue;
      auto playback = std::get<replay::Playback>(replay::Playback::open(episode.to_replay(0)));
      ASSERT_EQ(playback.verify(), std::nullopt);
      ASSERT_EQ(playback.match().hash(), episode.match().hash());
    }
    EXPECT_TRUE(episode.progress()[1].out);
    EXPECT_EQ(episode.progress()[1].score.deaths, 1);
    EXPECT_FALSE(episode.view(1));
  }
}

TEST(Episodes, GiveADeadAgentOneEmptyStepAndThenASnakeThatHasNotGrown) {
  const EpisodeOptions options{.agents = {"Straight"}};
  Episode episode(options, 1);
  const Progress& progress = episode.progress()[0];
  std::int32_t mass = progress.mass;
  while (episode.view(0)) {
    EXPECT_EQ(mass, progress.mass);
    episode.step(std::array{Action{}});
    mass += progress.growth;
  }
  EXPECT_GT(mass, 10);
  EXPECT_EQ(std::tuple(progress.score.deaths, progress.growth, progress.out),
            std::tuple(1, 0, false));
  episode.step(std::array{Action{}});
  EXPECT_TRUE(episode.view(0));
  EXPECT_EQ(progress.growth, 0);
}

TEST(Episodes, KeepEveryFeatureInRangeUnderRulesAtTheirLimits) {
  engine::Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    EpisodeOptions options = small_game(trial % match::kModes.size());
    for (const arena::RuleRow& row : arena::kRuleRows) {
      arena::Rules changed = options.rules;
      set_value(changed, row.key, random.chance(0.5F) ? row.min : row.max);
      const bool is_cheap = changed.world_area_min < 100;
      if (random.chance(0.3F) && is_cheap && !find_conflict(changed)) options.rules = changed;
    }
    Episode episode(options, trial);
    for (int step = 0; step < 30; ++step) {
      take_step(episode, step);
      const std::optional<View> view = episode.view(0);
      if (!view) continue;
      Features features;
      write_features(*view, features);
      ASSERT_THAT((std::bit_cast<std::array<float, kFeatureCount>>(features)),
                  testing::Each(testing::AllOf(testing::Ge(-1), testing::Le(1))))
          << trial;
      Picture picture;
      write_picture(*view, picture);
      ASSERT_GT(std::ranges::max(picture[static_cast<std::size_t>(Channel::kOwnSide)]), 128)
          << trial;
    }
  }
}

}  // namespace
}  // namespace coil::agent
