#include "server/store/records.hpp"

#include <algorithm>
#include <ctime>
#include <tuple>

namespace coil::server {
namespace {

std::int64_t local_days(UnixTime time) {
  const std::time_t moment = time;
  std::tm local{};
  localtime_r(&moment, &local);
  return (time + local.tm_gmtoff) / kDaySeconds;
}

Record read_record(const std::vector<Row>& rows) {
  if (rows.empty()) return {};
  const Row& row = rows[0];
  return {row.number(0), row.number(1), row.number(2), row.number(3), row.number(4), row.number(5)};
}

void set_score(Sql& sql, AccountId account, Period period, Measure measure, std::int64_t score) {
  const Sql::Parameters row{account, period, static_cast<int>(measure), score};
  sql.run("DELETE FROM scores WHERE account = $1 AND period = $2 AND measure = $3 AND score <> $4",
          row);
  sql.run("INSERT INTO scores VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING", row);
}

constexpr std::string_view kSelectGames =
    "SELECT id, ended_at, account, size, kills, seconds, died FROM games ";

Game read_game(const Row& row) {
  return {row.number(0),
          row.number(1),
          {row.number(2), row.number(3), row.number(4), row.number(5), row.number(6) != 0}};
}

// False if the id is taken, or the account is gone.
bool insert_game(Sql& sql, const Game& game) {
  const room::Result& result = game.result;
  return sql.has_rows(
      "INSERT INTO games SELECT $1, id, $3, $4, $5, $6, $7 FROM accounts WHERE id = $2 "
      "ON CONFLICT DO NOTHING RETURNING id",
      {game.id, result.account, game.ended_at, result.size, result.kills, result.seconds,
       result.died});
}

// Takes the stored game that `game` supersedes, if there is one, out of the list and the totals.
// The best sizes stay, because the snake did reach that size.
bool remove_superseded(Sql& sql, const Game& game) {
  const std::vector<Row> rows = sql.run(std::string(kSelectGames) + "WHERE id = $1", {game.id});
  if (rows.empty()) return false;
  const Game earlier = read_game(rows[0]);
  if (!game.supersedes(earlier)) return false;
  const room::Result& result = earlier.result;
  sql.run("DELETE FROM games WHERE id = $1", {game.id});
  sql.run(
      "UPDATE records SET games = games - 1, kills = kills - $2, total_size = total_size - $3, "
      "seconds = seconds - $4 WHERE account = $1 AND period IN ($5, $6, $7) AND games > 0",
      {result.account, result.kills, result.size, result.seconds, kAllTime,
       day_of(earlier.ended_at), week_of(earlier.ended_at)});
  return true;
}

}  // namespace

bool Game::supersedes(const Game& earlier) const {
  const auto progress = [](const room::Result& life) {
    return std::tie(life.seconds, life.died, life.size, life.kills);
  };
  return !earlier.result.died && result.account == earlier.result.account &&
         progress(result) > progress(earlier.result);
}

Period day_of(UnixTime time) {
  return kFirstDay + local_days(time);
}

Period week_of(UnixTime time) {
  constexpr int kDaysFromMondayTo1970 = 3;
  return kFirstWeek + (local_days(time) + kDaysFromMondayTo1970) / 7;
}

void record_game(Sql& sql, const Game& game) {
  const room::Result& result = game.result;
  if (!insert_game(sql, game) && !(remove_superseded(sql, game) && insert_game(sql, game))) return;
  sql.run("UPDATE accounts SET seen_at = $2 WHERE id = $1 AND seen_at < $2",
          {result.account, game.ended_at});
  const Record one{1, result.kills, result.died ? 1 : 0, result.size, result.size, result.seconds};
  add_to_record(sql, result.account, day_of(game.ended_at), one);
  add_to_record(sql, result.account, week_of(game.ended_at), one);
  constexpr int kGamesBetweenTrims = 100;
  if (add_to_record(sql, result.account, kAllTime, one).games % kGamesBetweenTrims != 0) return;
  sql.run(
      "DELETE FROM games WHERE account = $1 AND ended_at < "
      "(SELECT ended_at FROM games WHERE account = $1 ORDER BY ended_at DESC LIMIT 1 OFFSET $2)",
      {result.account, kGamesKept - 1});
}

Record add_to_record(Sql& sql, AccountId account, Period period, const Record& added) {
  const Record sum = read_record(sql.run(
      "INSERT INTO records AS was VALUES ($1, $2, $3, $4, $5, $6, $7, $8) "
      "ON CONFLICT (account, period) DO UPDATE SET games = was.games + $3, kills = was.kills + $4, "
      "deaths = was.deaths + $5, total_size = was.total_size + $7, seconds = was.seconds + $8, "
      "best_size = CASE WHEN $6 > was.best_size THEN $6 ELSE was.best_size END "
      "RETURNING games, kills, deaths, best_size, total_size, seconds",
      {account, period, added.games, added.kills, added.deaths, added.best_size, added.total_size,
       added.seconds}));
  if (sum.best_size == added.best_size)
    set_score(sql, account, period, Measure::kSize, sum.best_size);
  if (sum.games >= kGamesForRatioRank) {
    set_score(sql, account, period, Measure::kKillsPerDeath, sum.tally().hundredths());
  }
  return sum;
}

void erase_records(Sql& sql, AccountId account) {
  sql.run("DELETE FROM games WHERE account = $1", {account});
  sql.run("DELETE FROM records WHERE account = $1", {account});
  add_to_record(sql, account, kAllTime, {});
}

Record record_of(Sql& sql, AccountId account, Period period) {
  return read_record(
      sql.run("SELECT games, kills, deaths, best_size, total_size, seconds FROM records "
              "WHERE account = $1 AND period = $2",
              {account, period}));
}

std::vector<Game> games_of(Sql& sql, AccountId account, int limit) {
  std::vector<Game> games;
  for (const Row& row :
       sql.run(std::string(kSelectGames) + "WHERE account = $1 ORDER BY ended_at DESC LIMIT $2",
               {account, limit})) {
    games.push_back(read_game(row));
  }
  return games;
}

}  // namespace coil::server
