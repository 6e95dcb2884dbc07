// Admins' routes for the replays that the server keeps.
#include "server/api/admin/admin_requests.hpp"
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

Reply delete_stored_replay(Call& call) {
  Transaction transaction(*call.sql);
  if (const std::optional<ReplayEntry> entry = find_replay(*call.sql, call.path_parameter)) {
    delete_replay(*call.sql, entry->key);
    if (entry->kind == ReplayKind::kDaily) delete_daily_run(*call.sql, entry->key);
    audit(call, "delete_replay", entry->key, kind_of(*entry));
    call.sql->purge_on_commit();
  }
  transaction.commit();
  return empty_response();
}

}  // namespace

RouteList admin_replay_routes() {
  return for_admins({
      {"GET", "/api/admin/replays", list_stored_replays},
      {"DELETE", "/api/admin/replays/{key}", delete_stored_replay},
  });
}

}  // namespace coil::server
