#include "cli/bench_match.hpp"

#include <fmt/core.h>

#include "match/mode_trials.hpp"

namespace coil::cli {

boost::json::object bench_match(const match::BotRound& round) {
  const match::Match played = play_bot_round(round);
  const match::Player& winner = played.state().results.at(0);
  const arena::Team team = played.round().winning_team;
  return {{"mode", match::kModeKeys[round.mode]},
          {"bots", round.bots},
          {"ticks", played.world().tick},
          {"winner", winner.profile.name},
          {"winning_team",
           team == 0 ? boost::json::value() : boost::json::value(match::kTeams[team - 1].key)},
          {"winner_points", winner.score.points},
          {"winner_kills", winner.score.kills},
          {"winner_best_size", winner.score.best_mass},
          {"hash", fmt::format("{:016x}", played.hash())}};
}

boost::json::object bench_wins(const match::BotRound& round, int seeds) {
  const match::ModeWins wins = count_wins(round, seeds);
  const auto list = [](auto counts) { return boost::json::array(counts.begin(), counts.end()); };
  boost::json::object report{{"mode", match::kModeKeys[round.mode]},
                             {"seeds", seeds},
                             {"wins_easy_medium_hard", list(wins.by_level)},
                             {"wins_by_join_order", list(wins.by_join_order)},
                             {"join_order_chi_squared", match::chi_squared(wins.by_join_order)}};
  const auto by_team =
      std::span(wins.by_team).subspan(1, match::teams_for(round.mode, round.teams));
  if (wins.by_team[0] == seeds) return report;
  report["wins_by_team"] = list(by_team);
  report["team_chi_squared"] = match::chi_squared(by_team);
  return report;
}

}  // namespace coil::cli
