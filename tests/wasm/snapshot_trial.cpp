// Plays a game as WebAssembly, and prints two hashes. With a seed, it runs one snapshot trial. With
// a seed and a mode, it plays a round of bots with power-ups.
#include <cinttypes>
#include <cstdio>
#include <cstdlib>

#include "match/bot_round.hpp"
#include "tests/match/random_game.hpp"

int main(int argc, char** argv) {
  using namespace coil::match;
  if (argc < 2) return EXIT_FAILURE;
  const std::uint64_t seed = std::strtoull(argv[1], nullptr, 10);
  SnapshotTrial trial;
  if (argc == 2) {
    trial = run_snapshot_trial(seed);
  } else {
    trial.original_hash = play_bot_round(short_bot_round(*find_mode(argv[2]), seed)).hash();
  }
  std::printf("%" PRIu64 " %" PRIu64 "\n", trial.original_hash, trial.restored_hash);
}
