// A daily run earns on the server what it earned in the page.
#include <gtest/gtest.h>

#include "client/client.hpp"
#include "tests/replay/playing.hpp"
#include "wasm/solo.hpp"

namespace coil::daily {
namespace {

// The page's own room and client, with a player who wanders, boosts and plays again.
class SoloRun final : engine::Transport, client::Frontend {
 public:
  explicit SoloRun(const Challenge& challenge) : solo_(challenge, {"In the page"}) {
    engine::Random random(challenge.seed);
    client_.open(std::string(wasm::Solo::kToken), 0);
    for (double now_ms = 0; solo_.finished_run() == nullptr; now_ms += 50) {
      if (random.chance(0.3F))
        client_.steer({static_cast<std::uint16_t>(random.below(kBoost)), random.chance(0.1F)});
      client_.advance(now_ms);
      solo_.advance(now_ms, [&](engine::Bytes frame) { client_.receive(frame, now_ms); });
    }
  }

  Run run() const { return *solo_.finished_run(); }

  protocol::Figures shown;

 private:
  void send(engine::Bytes packet) override { solo_.send(packet); }
  void close(engine::CloseReason /*reason*/) override {}
  using Frontend::hear;
  void hear(const protocol::DeathNotice& /*notice*/) override { client_.ask(protocol::Play{}); }
  void hear(const protocol::OwnScore& own) override { shown = own.round; }

  wasm::Solo solo_;
  client::Client client_{*this, *this};
};

class EachTwist : public testing::TestWithParam<std::uint32_t> {};

TEST_P(EachTwist, TheServerFindsWhatThePageShowed) {
  const Challenge challenge{.seed = 7 + GetParam(), .twist = GetParam()};
  EXPECT_FALSE(find_conflict(match_options(challenge).rules));
  const SoloRun page(challenge);
  const Outcome outcome = play_run(challenge, page.run(), {"Boa", match::random_skin(3)}, 5);
  EXPECT_GT(outcome.figures.best_mass, 0);
  EXPECT_EQ(std::tuple(outcome.figures.best_mass, outcome.figures.kills, outcome.figures.points,
                       outcome.figures.place),
            std::tuple(page.shown.best_mass, page.shown.kills, page.shown.points,
                       static_cast<std::int32_t>(page.shown.place)));
}

INSTANTIATE_TEST_SUITE_P(Challenges, EachTwist, testing::Range<std::uint32_t>(0, kTwists.size()));

TEST(Challenges, ARunWithOneCommandChangedIsAnotherGameWhichItsReplayShows) {
  const Challenge challenge{.seed = 1};
  daily::Run run = SoloRun(challenge).run();
  const Outcome honest = play_run(challenge, run, {}, 0);
  const auto turn =
      std::ranges::find_if(run, [](RunCommand command) { return command.code != kSpawn; });
  turn->code = (turn->code + kBoost / 2) % kBoost;
  const Outcome changed = play_run(challenge, run, {}, 0);
  EXPECT_NE(changed.hash, honest.hash);
  EXPECT_NE(changed.score, honest.score);

  const replay::Playback playback = replay::played(write_file(changed.replay));
  EXPECT_EQ(playback.match().hash(), changed.hash);
  EXPECT_EQ(score_of(challenge, playback.match().state().results.at(0).score), changed.score);
}

}  // namespace
}  // namespace coil::daily
