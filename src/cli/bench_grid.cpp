#include "cli/bench_grid.hpp"

#include <algorithm>
#include <chrono>

#include "grid/trials.hpp"

namespace coil::cli {

boost::json::object bench_grid(const GridOptions& options) {
  const auto start = std::chrono::steady_clock::now();
  int lost = 0;
  double total = 0;
  std::uint32_t least = UINT32_MAX;
  std::uint32_t most = 0;
  for (int game = 0; game < options.games; ++game) {
    const grid::Match match =
        grid::play_solo({options.size}, engine::scramble(options.seed) + game);
    lost += match.outcome == grid::Outcome::kWon ? 0 : 1;
    total += match.steps;
    least = std::min(least, match.steps);
    most = std::max(most, match.steps);
  }
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
  return {{"size", options.size},   {"games", options.games},
          {"lost", lost},           {"steps_mean", total / options.games},
          {"steps_min", least},     {"steps_max", most},
          {"seconds", took.count()}};
}

boost::json::object bench_battle(const GridOptions& options) {
  const auto against = [&](grid::Mind opponent) -> boost::json::object {
    const grid::BattleScore score =
        play_battles({options.size}, grid::Mind::kHard, opponent, options.games, options.seed);
    const auto mean = [&](std::int64_t sum) { return static_cast<double>(sum) / options.games; };
    return {{"outlived_share", mean(score.outlived)},
            {"died", score.died},
            {"drawn", score.drawn},
            {"steps_mean", mean(score.steps)},
            {"hard_meals_mean", mean(score.champion_meals)},
            {"opponent_meals_mean", mean(score.opponent_meals)}};
  };
  return {{"size", options.size},
          {"games", options.games},
          {"hard_against_easy", against(grid::Mind::kEasy)},
          {"hard_against_medium", against(grid::Mind::kMedium)}};
}

}  // namespace coil::cli
