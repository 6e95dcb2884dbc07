// The stored results of a private room's rounds, as JSON and as CSV, for whoever has their link.
#include <fmt/chrono.h>

#include "server/api/join_code_gate.hpp"
#include "server/api/routes.hpp"
#include "server/base/csv.hpp"
#include "server/base/text.hpp"
#include "server/store/replays.hpp"
#include "server/store/round_results.hpp"

namespace coil::server {
namespace {

namespace json = boost::json;

// A large event's results are a large answer. This lets a whole class fetch them at once.
constexpr int kFetchesPerMinute = 600;
// A larger answer counts as several fetches.
constexpr std::size_t kRowsPerFetch = 1000;

constexpr auto kTables = std::to_array<std::string_view>({"rounds", "standings"});
constexpr auto kSeparators = std::to_array<std::string_view>({"comma", "semicolon"});

std::string_view team_key(arena::Team team) {
  return team >= 1 && team <= arena::kMaxTeams ? match::kTeams[team - 1].key : "";
}

json::array rows_json(const std::vector<ResultRow>& rows) {
  json::array list;
  for (const auto& [account, name, bot, score] : rows) {
    list.push_back({{"place", score.place},
                    {"name", name},
                    {"account", account != 0},
                    {"bot", bot},
                    {"team", score.team},
                    {"points", score.points},
                    {"kills", score.kills},
                    {"deaths", score.deaths},
                    {"best_size", score.best_mass},
                    {"series_points", score.series_points}});
  }
  return list;
}

// A round has several if the server was restarted, or its room moved, while it ran.
json::array replay_keys(const std::vector<ReplayEntry>& replays, const StoredRound& round) {
  json::array keys;
  for (const ReplayEntry& replay : replays) {
    if (replay.series == round.series && replay.round == round.round) keys.emplace_back(replay.key);
  }
  return keys;
}

Response results_json(const Call& call, const std::vector<StoredRound>& rounds) {
  const std::vector<ReplayEntry> replays = replays_of(*call.sql, call.path_parameter);
  json::array all_series;
  int number = -1;
  for (const StoredRound& round : rounds) {
    if (std::exchange(number, round.series) != round.series) {
      all_series.push_back({{"series", round.series}, {"rounds", json::array()}});
    }
    json::object& series = all_series.back().get_object();
    series["planned_rounds"] = round.rounds;
    series["standings"] = rows_json(round.standings);
    series["rounds"].get_array().push_back(
        {{"round", round.round},
         {"mode", round.mode},
         {"ended_at", round.ended_at},
         {"team_points", json::array(round.team_points.begin(), round.team_points.end())},
         {"winning_team", round.winning_team},
         {"replays", replay_keys(replays, round)},
         {"rows", rows_json(round.rows)}});
  }
  return json_response(200, {{"name", rounds.back().room_name},
                             {"kept_days", call.settings.keep.result_days},
                             {"series", std::move(all_series)}});
}

void write_header(CsvWriter& csv, std::string_view columns) {
  for (const std::string_view column : split(columns, " ")) {
    csv.cell(column);
  }
  csv.end_row();
}

void write_figures(CsvWriter& csv, const match::Score& score) {
  csv.number(score.points).number(score.kills).number(score.deaths).number(score.best_mass);
  csv.number(score.series_points).end_row();
}

void write_rounds(CsvWriter& csv, const std::vector<StoredRound>& rounds) {
  write_header(csv,
               "series round mode ended_utc place name kind team points kills deaths best_size "
               "series_points");
  for (const StoredRound& round : rounds) {
    const std::string ended = fmt::format("{:%F %T}", fmt::gmtime(round.ended_at));
    for (const auto& [account, name, bot, score] : round.rows) {
      const std::string_view person = account != 0 ? "account" : "guest";
      csv.number(round.series).number(round.round).cell(round.mode).cell(ended);
      csv.number(score.place).text(name).cell(bot ? "bot" : person).cell(team_key(score.team));
      write_figures(csv, score);
    }
  }
}

void write_standings(CsvWriter& csv, const std::vector<StoredRound>& rounds) {
  write_header(csv, "series place name kind points kills deaths best_size series_points");
  for (const StoredRound& round : rounds) {
    for (const auto& [account, name, bot, score] : round.standings) {
      csv.number(round.series)
          .number(score.place)
          .text(name)
          .cell(account != 0 ? "account" : "guest");
      write_figures(csv, score);
    }
  }
}

Response results_csv(const Call& call, const std::vector<StoredRound>& rounds) {
  const Fields query = call.query();
  const std::size_t table = query.choice("table", kTables, 0);
  CsvWriter csv(query.choice("separator", kSeparators, 0) == 0 ? ',' : ';');
  (table == 0 ? write_rounds : write_standings)(csv, rounds);
  return {.headers = {{"Content-Type", "text/csv; charset=utf-8"},
                      {"Content-Disposition",
                       fmt::format("attachment; filename=coil-{}.csv", kTables[table])},
                      {"Cache-Control", "no-store"}},
          .body = csv.csv()};
}

}  // namespace

RouteList result_routes(const JoinCodeGate& gate) {
  const auto fetches = std::make_shared<RateLimit>(kFetchesPerMinute);
  const auto as = [&](Response (*format)(const Call&, const std::vector<StoredRound>&)) {
    return gate.guard_unless_seated([=](Call& call) -> Reply {
      enforce_limit(*fetches, call, "the limit on fetching results");
      const std::vector<StoredRound> rounds = rounds_of(*call.sql, call.path_parameter);
      if (rounds.empty())
        throw Refusal(404, "no_results", "This room has no results. They may have expired.");
      std::size_t rows = 0;
      for (const StoredRound& round : rounds) {
        rows += round.rows.size();
      }
      for (; rows > kRowsPerFetch; rows -= kRowsPerFetch) {
        fetches->allow(call.caller.address, Clock::now());
      }
      return format(call, rounds);
    });
  };
  return {{"GET", "/api/results/{key}", Access::kAnyone, as(results_json)},
          {"GET", "/api/results/{key}/csv", Access::kAnyone, as(results_csv)}};
}

}  // namespace coil::server
