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
Day day_at(UnixTime time);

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
  std::string key;          // names it, and its replay
  bool has_replay = false;
  UnixTime played_at = 0;
};

std::optional<DailyRun> find_daily_run(Sql& sql, Day day, std::string_view person);
// The streak that the person had on that day. An account goes on with its browser's.
std::int64_t streak_on(Sql& sql, Day day, const Person& person);
// It replaces the same person's run of that day.
void save_daily_run(Sql& sql, const DailyRun& run);

// These three leave out whoever is suspended or banned. Of equal scores, the earlier is the better.
std::vector<DailyRun> best_daily_runs(Sql& sql, Day day, Page page);
std::int64_t daily_place_of(Sql& sql, const DailyRun& run);
std::int64_t count_daily_runs(Sql& sql, Day day);

// For an account's export. The newest comes first.
std::vector<DailyRun> daily_runs_of(Sql& sql, std::string_view person);
// False if there is no such run.
bool delete_daily_run(Sql& sql, std::string_view key);

}  // namespace coil::server
