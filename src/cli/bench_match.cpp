#include "cli/bench_match.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

#include <fmt/core.h>

#include "match/mode_trials.hpp"
#include "replay/recorder.hpp"
#include "server/base/text.hpp"
#include "server/node/replay_archive.hpp"

namespace coil::cli {

namespace {

match::Match play_and_record(const match::BotRound& round, const std::string& path) {
  std::ofstream file(path, std::ios::binary);
  const auto check_file = [&] {
    if (!file)
      throw std::runtime_error(
          fmt::format("Cannot write {}: {}.", server::in_quotes(path), strerror(errno)));
  };
  check_file();
  replay::Recorder recorder;
  match::Match played = play_bot_round(round, std::bind_front(&replay::Recorder::step, &recorder));
  const std::string bytes = write_file(replay_of_round(recorder.finished))
                                .append(server::playback_module_in(server::embedded_web_files()));
  if (bytes.size() > replay::kMaxFileBytes)
    throw std::runtime_error("That round is too large for a replay.");
  file << bytes << std::flush;
  check_file();
  return played;
}

}  // namespace

boost::json::object bench_match(const match::BotRound& round, const std::string& replay_path) {
  const match::Match played =
      replay_path.empty() ? play_bot_round(round) : play_and_record(round, replay_path);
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
