// Runs one snapshot trial as WebAssembly, and prints its two hashes. The argument is the seed.
#include <cinttypes>
#include <cstdio>
#include <cstdlib>

#include "tests/match/random_game.hpp"

int main(int argc, char** argv) {
  if (argc != 2) return EXIT_FAILURE;
  const auto trial = coil::match::run_snapshot_trial(std::strtoull(argv[1], nullptr, 10));
  std::printf("%" PRIu64 " %" PRIu64 "\n", trial.original_hash, trial.restored_hash);
}
