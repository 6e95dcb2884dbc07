#include "cli/bench_match.hpp"

#include <fmt/core.h>

namespace coil::cli {

boost::json::object bench_match(const match::BotRound& round) {
  const match::Match played = play_bot_round(round);
  const match::Player& winner = played.state().results.at(0);
  const arena::Team team = played.round().winning_team;
  return {{"mode", match::kModeKeys[round.mode]},
          {"bots", round.bots},
          {"ticks", played.world().tick},
          {"winner", winner.profile.name},
          {"winning_team", team == 0 ? boost::json::value() : boost::json::value(match::kTeams[team - 1].key)},
          {"winner_points", winner.score.points},
          {"winner_kills", winner.score.kills},
          {"winner_best_size", winner.score.best_mass},
          {"hash", fmt::format("{:016x}", played.hash())}};
}

}  // namespace coil::cli
