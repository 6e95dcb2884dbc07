// A recording plays as its match did.
#include <gmock/gmock.h>

#include "replay/recorder.hpp"
#include "tests/match/random_game.hpp"
#include "tests/property.hpp"
#include "tests/replay/playing.hpp"

namespace coil::replay {
namespace {

using match::Match;
using ::testing::Contains;
using ::testing::SizeIs;

Replay all_of(Recorder& recorder) {
  recorder.flush();
  Replay replay{{.playback = playback_id()}};
  for (const RecordedBlock& recorded : recorder.finished) {
    replay.parts.push_back(to_part(recorded.block));
  }
  return replay;
}

// Rounds, pauses, new rules and every other command come at random.
struct RecordedGame {
  RecordedGame(std::uint64_t seed, int ticks) : match(match::crowded_match(), seed) {
    match::RandomCommands commands(seed);
    // In a pause the recording is behind, so it ends out of one.
    for (int tick = 0; tick < ticks || match.world().rules.paused; ++tick) {
      recorder.step(match, commands.next(match));
      if (tick % 97 == 0) hashes[match.world().tick] = match.hash();
    }
    file = write_file(all_of(recorder));
  }

  Match match;
  Recorder recorder;
  std::map<std::uint32_t, std::uint64_t> hashes;  // by the world's tick
  std::string file;
};

class EachMode : public ::testing::TestWithParam<std::string_view> {};

TEST_P(EachMode, ARoundOfPeopleAndBotsEndsOnTheLiveHash) {
  const match::ModeIndex mode = *match::find_mode(GetParam());
  testing::for_seeds(200, [&](std::uint64_t seed) {
    match::MatchOptions options = match::crowded_match();
    options.rules.power_ups = true;
    options.bots.count = 4;
    options.mode = {mode, match::teams_for(mode, 0)};
    Match match(options, seed);
    match::RandomCommands random(seed);
    Recorder recorder;
    std::vector<match::Command> commands{match::Join{900, {seed, 7}, {"Ada"}},
                                         match::StartRound{4}};
    do {
      recorder.step(match, commands);
      commands = random.next(match);
      // Those would make it another mode's round, or stop it for long.
      std::erase_if(commands, [](const match::Command& command) {
        return std::holds_alternative<match::SetMode>(command) ||
               std::holds_alternative<match::SetPaused>(command);
      });
    } while (match.round().is_running());
    EXPECT_EQ(played(write_file(replay_of_round(recorder.finished))).match().hash(), match.hash());
  });
}

INSTANTIATE_TEST_SUITE_P(Recordings, EachMode, ::testing::ValuesIn(match::kModeKeys),
                         [](const auto& one) { return std::string(one.param); });

TEST(Recordings, OfAnyCommandsEndOnTheLiveHash) {
  int jumps = 0;
  testing::for_seeds(12, [&](std::uint64_t seed) {
    const RecordedGame game(seed, 2000);
    const Playback playback = played(game.file);
    EXPECT_EQ(playback.match().hash(), game.match.hash());
    jumps += static_cast<int>(std::ranges::count_if(playback.blocks(), &Block::jumps)) - 1;
  });
  EXPECT_GT(jumps, 0) << "no game had a pause";
}

TEST(Recordings, GiveTheLiveMatchAtAnyTickInAnyOrderOfSeeks) {
  const RecordedGame game(testing::first_seed(), 5000);
  Playback playback = open_file(game.file);
  engine::Random random(1);
  int compared = 0;
  for (int seek = 0; seek < 12; ++seek) {
    ASSERT_TRUE(playback.seek(random.below(static_cast<int>(playback.recorded_ticks()))));
    while (!playback.has_ended() && !game.hashes.contains(playback.match().world().tick)) {
      playback.step();
    }
    if (playback.has_ended()) continue;
    EXPECT_EQ(playback.match().hash(), game.hashes.at(playback.match().world().tick));
    ++compared;
  }
  EXPECT_GT(compared, 6);
}

TEST(Recordings, ThatACrashHasCutPlayTrueAsFarAsTheyGo) {
  RecordedGame game(2, 1500);
  Replay replay = all_of(game.recorder);
  ASSERT_GT(replay.parts.size(), 4U);
  replay.parts.resize(replay.parts.size() / 2);
  const Playback cut = played(write_file(replay));
  Playback whole = open_file(game.file);
  while (whole.match().world().tick < cut.match().world().tick) {
    whole.step();
  }
  EXPECT_EQ(cut.match().hash(), whole.match().hash());
}

TEST(Recordings, HoldNamesOnlyBesideTheGameAndNoIdentityAtAll) {
  const auto record = [](const std::string& name, match::Identity identity) {
    Match match(match::crowded_match(), 1);
    Recorder recorder;
    recorder.step(match,
                  std::vector<match::Command>{match::Join{1, identity, {name}}, match::Spawn{1}});
    recorder.step(match, std::vector<match::Command>{
                             match::StartRound{5}, match::UpdatePlayer{1, identity, {name + "!"}}});
    while (match.round().is_running()) {
      recorder.step(match, std::vector<match::Command>{match::Spawn{1}});
    }
    return all_of(recorder);
  };
  const Replay one = record("Ada", {0x1234'5678'9abc, 77});
  Replay other = record("Someone else", {0x9999, 123'456'789'012});
  ASSERT_EQ(one.parts.size(), other.parts.size());
  for (std::size_t part = 0; part < one.parts.size(); ++part) {
    EXPECT_EQ(one.parts[part].data, other.parts[part].data);
  }
  EXPECT_EQ(played(write_file(one)).match().state().players.at(0).profile.name, "Ada!");

  // What the server does once the account is deleted.
  for (Part& part : other.parts) {
    for (Name& name : part.names) {
      if (name.account != 0) name.text.clear();
    }
  }
  EXPECT_THAT(names_in(write_file(other)), Not(Contains(::testing::HasSubstr("Someone"))));
  EXPECT_EQ(played(write_file(other)).match().hash(), played(write_file(one)).match().hash());
}

TEST(Recordings, LeaveOutAPauseHoweverLong) {
  Match match(match::crowded_match(), 1);
  Recorder recorder;
  const auto run = [&](match::Command first, int ticks) {
    recorder.step(match, {&first, 1});
    while (--ticks > 0) {
      recorder.step(match, {});
    }
  };
  run(match::StartRound{600}, 20);
  run(match::SetPaused{true}, 5000);
  run(match::EndRound{}, 1);
  const Playback playback = played(write_file(replay_of_round(recorder.finished)));
  EXPECT_EQ(playback.recorded_ticks(), 20U);
  EXPECT_EQ(playback.match().hash(), match.hash());
}

TEST(Recordings, ThatHaveBeenTamperedWithDiverge) {
  Recorder recorder;
  Match match(match::crowded_match(), 1);
  recorder.step(match, std::vector<match::Command>{match::Join{1}, match::StartRound{5}});
  recorder.step(match, std::vector<match::Command>{match::Spawn{1}});
  // The match gets a command that the recorder never sees.
  recorder.before_step(match, {});
  match.step(
      std::vector<match::Command>{match::SteerSnake{match.state().players[0].snake, {5, true}}});
  recorder.after_step(match);
  recorder.step(match, std::vector<match::Command>{match::EndRound{}});
  EXPECT_EQ(open_file(write_file(replay_of_round(recorder.finished))).verify(), Fault::kDiverges);
}

TEST(Recordings, ChangeTheirLayoutOnlyWithThePlaybackId) {
  const RecordedGame game(1, 3000);
  EXPECT_EQ(std::pair(playback_id(), engine::hash_bytes(bytes_of(game.file))),
            std::pair(3272536020U, std::uint64_t{8923572599501909948}))
      << "If only the second has changed, raise kBlockVersion. Then write the new pair here.";
}

TEST(Files, ThatAreCutOrChangedAnywhereAreRefusedByName) {
  const std::string whole = RecordedGame(1, 50).file;
  const auto fault_of = [](const std::string& file) {
    return std::get<Fault>(read_file(bytes_of(file)));
  };
  for (std::size_t at = 1; at < whole.size(); at += 1 + at / 8) {
    EXPECT_EQ(fault_of(whole.substr(0, at)), Fault::kCut) << at;
    std::string changed = whole;
    changed[at] ^= 0x10;
    if (at >= 16) {
      EXPECT_EQ(fault_of(changed), Fault::kDamaged) << at;
    }
  }
  EXPECT_EQ(fault_of(""), Fault::kNotAReplay);
  EXPECT_EQ(fault_of("<!doctype html>"), Fault::kNotAReplay);
  EXPECT_EQ(fault_of(std::string(whole).replace(8, 1, "\2")), Fault::kNewerFormat);
  EXPECT_EQ(fault_of(whole + std::string(kMaxFileBytes, 'x')), Fault::kTooLarge);
  EXPECT_THAT(std::get<File>(read_file(bytes_of(whole + "abc"))).module, SizeIs(3));
}

}  // namespace
}  // namespace coil::replay
