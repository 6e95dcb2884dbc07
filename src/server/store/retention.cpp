#include "server/store/retention.hpp"

#include <fmt/core.h>

#include "server/store/api_tokens.hpp"
#include "server/store/daily_runs.hpp"
#include "server/store/records.hpp"
#include "server/store/replays.hpp"
#include "server/store/round_results.hpp"

namespace coil::server {

bool delete_expired_batch(Sql& sql, const Keep& keep, UnixTime now) {
  constexpr std::size_t kBatchRows = 1000;
  bool more = false;
  const auto run_batch = [&](std::string_view command, std::string_view table, std::string_view key,
                             std::string_view condition, Sql::Parameters parameters) {
    // Locked rows are left for the next round, because waiting for one could deadlock. The
    // condition is repeated, because rows of score_counts may share a key.
    const std::string statement = fmt::format(
        "{0} WHERE ({2}) IN (SELECT {2} FROM {1} WHERE {3} LIMIT {4} {5}) AND {3} RETURNING 1",
        command, table, key, condition, kBatchRows, sql.for_update(IfLocked::kSkip));
    more |= sql.run(statement, parameters).size() == kBatchRows;
  };
  const auto delete_batch = [&](std::string_view table, std::string_view key,
                                std::string_view condition, Sql::Parameters parameters) {
    run_batch(fmt::format("DELETE FROM {}", table), table, key, condition, parameters);
  };
  const auto days_ago = [&](int days) { return now - days * kDaySeconds; };

  delete_batch("games", "id", "ended_at < $1", {days_ago(keep.game_days)});
  delete_batch("logins", "token_hash", "used_at < $1", {days_ago(keep.login_days)});
  delete_batch("known_browsers", "account, browser", "used_at < $1", {days_ago(keep.login_days)});
  run_batch("UPDATE logins SET address = ''", "logins", "token_hash",
            "address <> '' AND created_at < $1", {days_ago(keep.address_days)});
  delete_batch("api_tokens", "id", "expires_at < $1", {days_ago(kExpiredTokenDays)});
  delete_batch("sanctions", "id", "until < $1", {now});
  delete_batch("reports", "id", "created_at < $1", {days_ago(keep.report_days)});
  run_batch("UPDATE reports SET address = ''", "reports", "id", "address <> '' AND created_at < $1",
            {days_ago(keep.address_days)});
  delete_batch("audit", "id", "at < $1", {days_ago(keep.audit_days)});
  // The previous day and week are kept, in case the clock or the time zone goes back.
  for (const auto& [first, current] :
       {std::pair(kFirstDay, day_of(now)), std::pair(kFirstWeek, week_of(now))}) {
    for (const std::string_view mode : match::kModeKeys) {
      delete_batch("records", "account, period", "period > 0 AND period >= $1 AND period < $2",
                   {in_mode(first, mode), in_mode(current - 1, mode)});
    }
  }
  delete_batch("score_counts", "period, measure, width, bucket", "holders = 0", {});
  // Yesterday's are always kept, as streaks are counted from them.
  delete_batch("daily_runs", "person, day", "day < $1", {day_at(days_ago(keep.replay_days)) - 1});
  more |= delete_old_replays(sql, days_ago(keep.replay_days),
                             std::int64_t{keep.replay_megabytes} * 1'000'000);
  return delete_old_rounds(sql, days_ago(keep.result_days)) || more;
}

}  // namespace coil::server
