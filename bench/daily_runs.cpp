// The CPU time in which the server checks a daily run, for each twist. The player steers on every
// tick.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>

#include "daily/run.hpp"

int main() {
  using namespace coil;
  constexpr int kSeeds = 10;
  for (std::uint32_t twist = 0; twist < daily::kTwists.size(); ++twist) {
    double worst_ms = 0;
    for (std::uint32_t seed = 1; seed <= kSeeds; ++seed) {
      daily::Run run;
      for (std::uint32_t tick = 1; tick <= daily::kSeconds * 30; ++tick) {
        run.push_back({tick, tick % 30 == 2 ? daily::kSpawn : 9 * tick % daily::kBoost});
      }
      const std::clock_t start = std::clock();
      play_run({seed, twist}, run, {}, 0);
      worst_ms =
          std::max(worst_ms, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    const daily::Twist& row = daily::kTwists[twist];
    std::printf("%-8s%-10s%.0f ms\n", std::string(row.mode).c_str(),
                std::string(row.preset).c_str(), worst_ms);
  }
}
