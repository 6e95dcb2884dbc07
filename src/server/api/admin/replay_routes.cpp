// Admins' routes for the replays that the server keeps, and for the daily challenge's runs.
#include "server/api/admin/admin_requests.hpp"
#include "server/api/daily_json.hpp"
#include "server/api/routes.hpp"
#include "server/store/daily_runs.hpp"
#include "server/store/replays.hpp"

namespace coil::server {
namespace {

std::string_view kind_of(const ReplayEntry& entry) {
  return kReplayKinds[static_cast<std::size_t>(entry.kind)];
}

Reply list_stored_replays(Call& call) {
  const std::vector<ReplayEntry> entries =
      list_replays(*call.sql, call.query().text("key"), page_of(call));
  return page_response(entries, [](const ReplayEntry& entry) {
    return boost::json::object{{"key", entry.key},
                               {"kind", kind_of(entry)},
                               {"title", entry.header.title},
                               {"recorded_at", entry.header.recorded_at},
                               {"bytes", entry.bytes}};
  });
}

Reply list_daily_runs(Call& call) {
  return page_response(best_daily_runs(*call.sql, day_at(unix_now()), page_of(call)),
                       [](const DailyRun& run) {
                         return boost::json::object{{"key", run.key}, {"run", daily_run_json(run)}};
                       });
}

// A daily run has a key even if its replay was never kept.
Reply delete_stored_replay(Call& call) {
  const std::string& key = call.path_parameter;
  Transaction transaction(*call.sql);
  const std::optional<ReplayEntry> entry = find_replay(*call.sql, key);
  if (delete_daily_run(*call.sql, key) || entry) {
    delete_replay(*call.sql, key);
    audit(call, "delete_replay", key, entry ? kind_of(*entry) : "daily");
    call.sql->purge_on_commit();
  }
  transaction.commit();
  return empty_response();
}

}  // namespace

RouteList admin_replay_routes() {
  return for_admins({
      {"GET", "/api/admin/replays", Scope::kModeration, list_stored_replays},
      {"GET", "/api/admin/daily", Scope::kModeration, list_daily_runs},
      {"DELETE", "/api/admin/replays/{key}", Scope::kModeration, delete_stored_replay},
  });
}

}  // namespace coil::server
