#include "server/store/daily_runs.hpp"

#include <fmt/core.h>

#include "server/store/records.hpp"
#include "server/store/sanctions.hpp"

namespace coil::server {
namespace {

// Of the day $1, at the time $2.
const std::string kListed = fmt::format(
    "day = $1 AND account NOT IN (SELECT id FROM accounts WHERE suspended_until > 0 AND "
    "suspended_until > $2) "
    "AND person NOT IN (SELECT target FROM sanctions WHERE kind = {} AND until > $2)",
    static_cast<int>(Sanction::Kind::kBan));

std::vector<DailyRun> select_runs(Sql& sql, std::string_view condition,
                                  Sql::Parameters parameters) {
  std::vector<DailyRun> runs;
  for (const Row& row : sql.run(
           fmt::format(
               "SELECT day, person, account, "
               "  COALESCE((SELECT name FROM accounts WHERE id = account), name), "
               "  score, best_size, kills, points, streak, replay, "
               "  (SELECT 1 FROM replays WHERE id = replay), played_at FROM daily_runs WHERE {}",
               condition),
           parameters)) {
    runs.push_back({row.number(0), row.text(1), row.number(2), row.text(3), row.number(4),
                    row.number(5), row.number(6), row.number(7), row.number(8), row.text(9),
                    row.number(10) != 0, row.number(11)});
  }
  return runs;
}

}  // namespace

Day day_at(UnixTime time) {
  return day_of(time) - kFirstDay;
}

std::optional<DailyRun> find_daily_run(Sql& sql, Day day, std::string_view person) {
  const std::vector<DailyRun> found = select_runs(sql, "person = $1 AND day = $2", {person, day});
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::int64_t streak_on(Sql& sql, Day day, const Person& person) {
  return sql.number("SELECT MAX(streak) FROM daily_runs WHERE person IN ($1, $2) AND day = $3",
                    {person.id(), Person{.browser = person.browser}.id(), day});
}

void save_daily_run(Sql& sql, const DailyRun& run) {
  sql.run("DELETE FROM daily_runs WHERE person = $1 AND day = $2", {run.person, run.day});
  sql.run("INSERT INTO daily_runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
          {run.day, run.person, run.account, run.account == 0 ? run.name : "", run.score,
           run.best_size, run.kills, run.points, run.streak, run.key, run.played_at});
}

std::vector<DailyRun> best_daily_runs(Sql& sql, Day day, Page page) {
  return select_runs(
      sql, fmt::format("{} ORDER BY score DESC, played_at, person LIMIT $3 OFFSET $4", kListed),
      {day, unix_now(), page.limit, page.offset});
}

std::int64_t daily_place_of(Sql& sql, const DailyRun& run) {
  return 1 + sql.number(fmt::format("SELECT COUNT(*) FROM daily_runs WHERE {} AND score >= $3 "
                                    "AND (score > $3 OR (played_at, person) < ($4, $5))",
                                    kListed),
                        {run.day, unix_now(), run.score, run.played_at, run.person});
}

std::int64_t count_daily_runs(Sql& sql, Day day) {
  return sql.number(fmt::format("SELECT COUNT(*) FROM daily_runs WHERE {}", kListed),
                    {day, unix_now()});
}

std::vector<DailyRun> daily_runs_of(Sql& sql, std::string_view person) {
  return select_runs(sql, "person = $1 ORDER BY day DESC", {person});
}

bool delete_daily_run(Sql& sql, std::string_view key) {
  return sql.has_rows("DELETE FROM daily_runs WHERE replay = $1 RETURNING 1", {key});
}

}  // namespace coil::server
