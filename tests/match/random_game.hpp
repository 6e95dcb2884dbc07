// A seeded game with every kind of command in it. It builds natively and as WebAssembly.
#pragma once

#include <cstdint>
#include <vector>

#include "match/bot_round.hpp"
#include "match/match.hpp"

namespace coil::match {

// Makes up the commands for each step. Some name a player or a snake that has gone.
class RandomCommands {
 public:
  explicit RandomCommands(std::uint64_t seed) : random_(seed) {}

  const std::vector<Command>& next(const Match& match);

 private:
  Command rare_command(const Match& match);
  Command any_mode();
  Command join();
  Identity identity();
  PlayerId any_player();
  engine::Id any_snake(const arena::World& world);

  engine::Random random_;
  PlayerId last_player_ = 0;
  std::vector<Command> commands_;
};

// A small field, so that snakes meet often.
MatchOptions crowded_match();

inline BotRound short_bot_round(ModeIndex mode, std::uint64_t seed) {
  return {.seed = seed, .seconds = 40, .mode = mode, .power_ups = true};
}

struct SnapshotTrial {
  static constexpr int kTicksAfter = 3000;

  std::uint64_t original_hash = 0;
  std::uint64_t restored_hash = 0;  // 0 if the snapshot was refused
  int kills = 0;
  int rounds = 0;
};

// Snapshots a game at a random tick, restores it, and gives both the same commands.
SnapshotTrial run_snapshot_trial(std::uint64_t seed);

}  // namespace coil::match
