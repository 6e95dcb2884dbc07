// Each person's best run of each day's challenge, in the database.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/base/clock.hpp"
#include "server/store/person.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

// Days since 1970, by the server's time zone.
using Day = std::int64_t;

struct DailyRun {
  Day day = 0;
  std::string person;  // a Person::id()
  match::AccountId account = 0;
  std::string name;
  std::int64_t score = 0;
  std::int64_t best_size = 0;
  std::int64_t kills = 0;
  std::int64_t points = 0;
  std::int64_t streak = 0;  // the days in a row with a run, up to this one
  std::string replay;       // its key; empty if there is none
  UnixTime played_at = 0;
};

std::optional<DailyRun> find_daily_run(Sql& sql, Day day, std::string_view person);
// The streak that the person had on that day. An account goes on with its browser's.
std::int64_t streak_on(Sql& sql, Day day, const Person& person);
// It replaces the same person's run of that day.
void save_daily_run(Sql& sql, const DailyRun& run);

// These three leave out suspended accounts. Of equal scores, the earlier is the better.
std::vector<DailyRun> best_daily_runs(Sql& sql, Day day, int count);
std::int64_t daily_place_of(Sql& sql, const DailyRun& run);
std::int64_t count_daily_runs(Sql& sql, Day day);

// For an account's export. The newest comes first.
std::vector<DailyRun> daily_runs_of(Sql& sql, std::string_view person);
// Takes the run that has this replay off its leaderboard.
void delete_daily_run(Sql& sql, std::string_view replay);

}  // namespace coil::server
