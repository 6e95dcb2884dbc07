#include "server/store/retention.hpp"

#include <fmt/core.h>

#include "server/store/records.hpp"

namespace coil::server {

bool drop_some_old(Sql& sql, const Keep& keep, UnixTime now) {
  constexpr std::size_t kRowsAtOnce = 1000;
  bool more = false;
  const auto change = [&](std::string_view how, std::string_view table, std::string_view key,
                          std::string_view condition, Sql::Parameters parameters) {
    // The condition stands twice, since PostgreSQL lets a row change while this waits for it.
    const std::string statement = fmt::format(
        "{0} WHERE ({2}) IN (SELECT {2} FROM {1} WHERE {3} LIMIT {4}) AND {3} RETURNING 1", how,
        table, key, condition, kRowsAtOnce);
    more |= sql.run(statement, parameters).size() == kRowsAtOnce;
  };
  const auto drop = [&](std::string_view table, std::string_view key, std::string_view condition,
                        Sql::Parameters parameters) {
    change(fmt::format("DELETE FROM {}", table), table, key, condition, parameters);
  };
  const auto days_ago = [&](int days) { return now - days * kDaySeconds; };

  drop("games", "id", "ended_at < $1", {days_ago(keep.game_days)});
  drop("logins", "token_hash", "used_at < $1", {days_ago(keep.login_days)});
  drop("known_browsers", "account, browser", "used_at < $1", {days_ago(keep.login_days)});
  change("UPDATE logins SET address = ''", "logins", "token_hash",
         "address <> '' AND created_at < $1", {days_ago(keep.address_days)});
  drop("sanctions", "id", "until < $1", {now});
  drop("reports", "id", "created_at < $1", {days_ago(keep.report_days)});
  change("UPDATE reports SET address = ''", "reports", "id", "address <> '' AND created_at < $1",
         {days_ago(keep.address_days)});
  drop("audit", "id", "at < $1", {days_ago(keep.audit_days)});
  // The one before is kept, in case the clock or the time zone goes back.
  for (const auto& [first, current] :
       {std::pair(kFirstDay, day_of(now)), std::pair(kFirstWeek, week_of(now))}) {
    drop("records", "account, period", "period > 0 AND period >= $1 AND period < $2",
         {first, current - 1});
  }
  drop("score_counts", "period, measure, width, bucket", "holders = 0", {});
  return more;
}

}  // namespace coil::server
