// A snapshot and the commands after it give the same game.
#include "arena/snapshot.hpp"

#include <cstdio>
#include <fstream>
#include <functional>
#include <sstream>

#include <gmock/gmock.h>

#include "arena/version.hpp"
#include "tests/match/random_game.hpp"
#include "tests/match/sealed.hpp"
#include "tests/property.hpp"

namespace coil::match {
namespace {

Match after_random_ticks(std::uint64_t seed, int ticks) {
  Match match(crowded_match(), seed);
  RandomCommands commands(seed);
  for (int tick = 0; tick < ticks; ++tick) {
    match.step(commands.next(match));
  }
  return match;
}

std::optional<SnapshotError> error_of(const Snapshot& snapshot) {
  const auto read = Match::restore(snapshot);
  const auto* error = std::get_if<SnapshotError>(&read);
  return error == nullptr ? std::nullopt : std::optional(*error);
}

SnapshotTrial run_trial_as_wasm(std::uint64_t seed, std::string_view mode = "") {
  const std::string command = "cd '" COIL_SOURCE_DIR
                              "' && scripts/run-wasi build/wasm/snapshot_trial.wasm " +
                              std::to_string(seed) + ' ' + std::string(mode);
  FILE* output = popen(command.c_str(), "r");
  std::array<char, 64> line{};
  EXPECT_NE(std::fgets(line.data(), line.size(), output), nullptr);
  EXPECT_EQ(pclose(output), 0) << "Run: cmake --build build/wasm --target snapshot_trial";
  SnapshotTrial trial;
  std::istringstream(line.data()) >> trial.original_hash >> trial.restored_hash;
  return trial;
}

TEST(Snapshots, GoOnExactlyForThreeThousandTicksNativelyAndAsWasm) {
  int kills = 0;
  int rounds = 0;
  testing::for_seeds(8, [&](std::uint64_t seed) {
    const SnapshotTrial native = run_snapshot_trial(seed);
    EXPECT_EQ(native.restored_hash, native.original_hash);
    const SnapshotTrial wasm = run_trial_as_wasm(seed);
    EXPECT_EQ(wasm.original_hash, native.original_hash);
    EXPECT_EQ(wasm.restored_hash, native.original_hash);
    kills += native.kills;
    rounds += native.rounds;
  });
  EXPECT_GT(kills, 50);
  EXPECT_GT(rounds, 8);
}

TEST(BotRounds, EndWithAWinnerAndTheSameHashNativelyAndAsWasmInEveryMode) {
  for (const std::string_view key : kModeKeys) {
    const ModeIndex mode = *find_mode(key);
    SCOPED_TRACE(kModeKeys[mode]);
    const Match native = play_bot_round(short_bot_round(mode, 7));
    EXPECT_EQ(native.state().results.at(0).score.place, 1);
    EXPECT_EQ(run_trial_as_wasm(7, kModeKeys[mode]).original_hash, native.hash());
  }
}

// Whatever the snapshot left out would show on one of the ticks on which it matters.
TEST(Snapshots, ChangeNothingEvenIfOneIsRestoredOnEveryTick) {
  testing::for_seeds(3, [](std::uint64_t seed) {
    Match original(crowded_match(), seed);
    Match copy(crowded_match(), seed);
    RandomCommands commands(seed);
    for (int tick = 0; tick < 900; ++tick) {
      copy = std::get<Match>(Match::restore(copy.snapshot()));
      const std::vector<Command>& same = commands.next(original);
      original.step(same);
      copy.step(same);
    }
    EXPECT_EQ(copy.snapshot(), original.snapshot());
  });
}

TEST(Snapshots, OfTheGoldenGameChangeOnlyWithTheSimulationVersion) {
  std::uint32_t golden_id = 0;
  std::uint64_t golden_hash = 0;
  ASSERT_TRUE(std::ifstream(COIL_SOURCE_DIR "/tests/match/golden.txt") >> golden_id >> golden_hash);
  const std::uint64_t hash = after_random_ticks(1, 9000).hash();
  ASSERT_EQ(arena::simulation_id(), golden_id)
      << "Put this line in tests/match/golden.txt: " << arena::simulation_id() << ' ' << hash;
  EXPECT_EQ(hash, golden_hash) << "Raise the simulation's version in src/arena/version.cpp.";
}

TEST(Snapshots, AreRefusedIfCutOrChanged) {
  const Snapshot whole = after_random_ticks(1, 100).snapshot();
  ASSERT_EQ(error_of(whole), std::nullopt);
  for (std::size_t at = 0; at < whole.size(); at += 1 + at / 8) {
    const Snapshot cut(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(at));
    EXPECT_EQ(error_of(cut), SnapshotError::kDamaged) << at;
    EXPECT_EQ(error_of(resealed(cut)), SnapshotError::kDamaged) << at;
    Snapshot changed = whole;
    changed[at] ^= 0x10;
    EXPECT_EQ(error_of(changed), SnapshotError::kDamaged) << at;
  }
}

TEST(Snapshots, OfAnotherSimulationAreToldApartFromDamagedOnes) {
  Snapshot snapshot = after_random_ticks(1, 10).snapshot();
  ++snapshot[0];
  EXPECT_EQ(error_of(resealed(snapshot)), SnapshotError::kOtherSimulation);
}

TEST(Hashes, CoverWhatNoPlayerCanSee) {
  using arena::World;
  const Match match = after_random_ticks(1, 100);
  const auto postpone_an_orb = [](World& world) {
    const engine::Chunk chunk;
    const int slot = static_cast<int>(world.food.orbs(chunk).size()) - 1;
    const arena::Orb orb = world.food.orbs(chunk).back();
    const std::uint32_t expiry_tick = world.food.expiry_tick(chunk, slot);
    world.food.remove(chunk, slot, arena::OrbEvent::kExpired);
    world.food.add(orb.place(chunk), orb.mass, orb.hue, expiry_tick + 1);
  };
  const std::vector<std::function<void(World&)>> changes{
      [](World& world) { world.random.next(); },
      [](World& world) { world.bots.rows()[0].random.next(); },
      [](World& world) { ++world.bots.rows()[0].waypoint.x; },
      [](World& world) { ++world.lives.rows()[0].kills; },
      [](World& world) { world.entities.destroy(world.entities.create()); },
      postpone_an_orb};
  for (const auto& change : changes) {
    World world = match.world();
    ASSERT_EQ(hash_of(world), hash_of(match.world()));
    change(world);
    EXPECT_NE(hash_of(world), hash_of(match.world())) << &change - changes.data();
  }
}

}  // namespace
}  // namespace coil::match
