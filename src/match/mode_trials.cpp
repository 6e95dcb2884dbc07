#include "match/mode_trials.hpp"

#include <numeric>

namespace coil::match {

ModeWins count_wins(BotRound round, int seeds) {
  ModeWins wins;
  for (int played = 0; played < seeds; ++played, ++round.seed) {
    const Match match = play_bot_round(round);
    const PlayerId winner = match.state().results.front().id;
    ++wins.by_team[match.round().winning_team];
    ++wins.by_join_order[(winner - 1) * wins.by_join_order.size() / round.bots];
    ++wins.by_level[static_cast<std::size_t>(*match.state().find(winner)->bot)];
  }
  return wins;
}

double chi_squared(std::span<const int> counts) {
  const double mean =
      std::accumulate(counts.begin(), counts.end(), 0.0) / static_cast<double>(counts.size());
  return std::accumulate(counts.begin(), counts.end(), 0.0, [=](double sum, int count) {
    return sum + (count - mean) * (count - mean) / mean;
  });
}

}  // namespace coil::match
