#include "server/store/round_results.hpp"

#include <map>

#include <boost/json/parse.hpp>
#include <boost/json/value_to.hpp>

#include "server/base/secrets.hpp"

namespace coil::server {
namespace {

void add_rows(std::int64_t round, bool standing, const std::vector<ResultRow>& list,
              std::vector<Row>& rows) {
  std::int64_t line = 0;
  for (const auto& [account, name, bot, score] : list) {
    rows.push_back(
        {{round, standing, line++, account, account == 0 ? name : "", bot, score.team, score.place,
          score.points, score.kills, score.deaths, score.best_mass, score.series_points}});
  }
}

ResultRow read_result_row(const Row& row) {
  const auto figure = [&](std::size_t column) {
    return static_cast<std::int32_t>(row.number(column));
  };
  return {row.number(2),
          row.text(3),
          row.number(4) != 0,
          {.kills = figure(8),
           .best_mass = figure(10),
           .points = figure(7),
           .deaths = figure(9),
           .team = static_cast<arena::Team>(row.number(5)),
           .place = figure(6),
           .series_points = figure(11)}};
}

}  // namespace

void save_round(Sql& sql, const StoredRound& round) {
  // A round is saved again after a kick, which may be days later.
  const auto earlier =
      sql.run("SELECT ended_at FROM rounds WHERE room = $1 AND series = $2 AND round = $3",
              {round.room, round.series, round.round});
  const UnixTime ended_at = earlier.empty() ? round.ended_at : earlier[0].number(0);
  sql.run("DELETE FROM rounds WHERE room = $1 AND series = $2 AND round >= $3",
          {round.room, round.series, round.round});
  sql.run(
      "DELETE FROM round_rows WHERE standing = 1 "
      "AND round IN (SELECT id FROM rounds WHERE room = $1 AND series = $2)",
      {round.room, round.series});
  const std::int64_t id = random_id();
  sql.run("INSERT INTO rounds VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
          {id, round.room, round.series, round.round, round.rounds, round.room_name, round.event,
           round.mode, id_list(round.team_points), round.winning_team, ended_at});
  std::vector<Row> rows;
  add_rows(id, false, round.rows, rows);
  add_rows(id, true, round.standings, rows);
  sql.run_batch(
      "round, standing, line, account, name, bot, team, place, points, kills, deaths, best_size, "
      "series_points",
      rows, "INSERT INTO round_rows SELECT * FROM batch");
  sql.run(
      "DELETE FROM rounds WHERE room = $1 AND id NOT IN "
      "(SELECT id FROM rounds WHERE room = $1 ORDER BY series DESC, round DESC LIMIT $2)",
      {round.room, kRoundsKeptOfRoom});
}

std::vector<StoredRound> rounds_of(Sql& sql, std::string_view room) {
  std::vector<StoredRound> rounds;
  std::map<std::int64_t, std::size_t> by_id;
  for (const Row& row :
       sql.run("SELECT id, series, round, rounds, room_name, event, mode, team_points, "
               "winning_team, ended_at FROM rounds WHERE room = $1 ORDER BY series, round",
               {room})) {
    const auto small = [&](std::size_t column) { return static_cast<int>(row.number(column)); };
    by_id[row.number(0)] = rounds.size();
    rounds.push_back({std::string(room), small(1), small(2), small(3), row.text(4), small(5) != 0,
                      row.text(6),
                      value_to<std::vector<std::int64_t>>(boost::json::parse(row.text(7))),
                      static_cast<arena::Team>(small(8)), row.number(9)});
  }
  for (const Row& row : sql.run(
           "SELECT round, standing, account, "
           "  COALESCE((SELECT name FROM accounts WHERE id = account), name), "
           "  bot, team, place, points, kills, deaths, best_size, series_points FROM round_rows "
           "WHERE round IN (SELECT id FROM rounds WHERE room = $1) ORDER BY round, standing, line",
           {room})) {
    // A round may have been saved between the two queries.
    const auto found = by_id.find(row.number(0));
    if (found == by_id.end()) continue;
    StoredRound& round = rounds[found->second];
    (row.number(1) == 0 ? round.rows : round.standings).push_back(read_result_row(row));
  }
  return rounds;
}

bool delete_old_rounds(Sql& sql, UnixTime before) {
  // Few, because a round may have a thousand rows.
  constexpr std::size_t kBatchRounds = 20;
  const UnixTime surplus_before = sql.number(
      "SELECT ended_at FROM rounds WHERE event = 0 ORDER BY ended_at DESC LIMIT 1 OFFSET $1",
      {kGuestsRoundsKept});
  const auto delete_batch = [&](bool event, UnixTime time) {
    return sql.run(
                  "DELETE FROM rounds WHERE id IN (SELECT id FROM rounds WHERE event = $1 AND "
                  "ended_at < $2 LIMIT $3 " +
                      std::string(sql.for_update(IfLocked::kSkip)) + ") RETURNING 1",
                  {event, time, kBatchRounds})
               .size() == kBatchRounds;
  };
  const bool more_events = delete_batch(true, before);
  return delete_batch(false, std::max(before, surplus_before)) || more_events;
}

}  // namespace coil::server
