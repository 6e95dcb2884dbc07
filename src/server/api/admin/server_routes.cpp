// The server itself, as admins see it: its settings, its dashboard, and the audit log.
#include "server/api/admin/conventions.hpp"
#include "server/api/listening.hpp"
#include "server/api/routes.hpp"
#include "server/config/table.hpp"
#include "server/services.hpp"
#include "server/store/edits.hpp"

namespace coil::server {
namespace {

constexpr auto kLayers =
    std::to_array<std::string_view>({"default", "file", "admin", "environment", "flag"});

boost::json::object setting_json(const Setting& setting, const LiveConfig::Snapshot& config) {
  const std::string value = setting.show(config.in_force.settings);
  const std::string next = setting.show(config.after_restart.settings);
  const Origin origin = config.in_force.origin_of(setting.key);
  const bool overridden = config.after_restart.origin_of(setting.key).layer > Layer::kAdmin;
  boost::json::object row{{"key", setting.key},
                          {"kind", setting.kind()},
                          {"help", setting.help},
                          {"allowed", setting.allowed()},
                          {"default", setting.show({})},
                          {"value", value},
                          {"layer", kLayers[static_cast<std::size_t>(origin.layer)]},
                          {"place", origin.place},
                          {"edited", config.edits.contains(setting.key)},
                          {"fixed", overridden || setting.host_only()},
                          {"needs_restart", setting.applies == Applies::kAfterRestart}};
  if (next != value) row["after_restart"] = next;
  if (const auto* range = std::get_if<Range>(&setting.bounds)) {
    row.insert({{"min", range->min}, {"max", range->max}});
  } else if (const auto* choices = std::get_if<Choices>(&setting.bounds)) {
    row["choices"] = boost::json::array(choices->begin(), choices->end());
  }
  return row;
}

Reply list_settings(Call& call) {
  const auto config = call.services.config.now();
  boost::json::array rows;
  for (const Setting& setting : settings_table()) {
    rows.push_back(setting_json(setting, *config));
  }
  boost::json::array ignored;
  for (const auto& [key, why] : config->after_restart.ignored) {
    ignored.push_back({{"key", key}, {"why", why}});
  }
  return json_response(200, {{"rows", std::move(rows)}, {"ignored", std::move(ignored)}});
}

// All of them or none, so that rules which only go together can change together.
Reply edit_settings(Call& call) {
  const Fields body = call.body();
  Transaction transaction(*call.sql);
  const Edits before = stored_edits(*call.sql);
  Edits after = before;
  for (const auto& [key, value] : body.all()) {
    const Setting* setting = find_setting(key);
    if (value.is_null()) {
      if (after.erase(key) > 0) audit(call, "unset", key);
    } else {
      const std::string& text = after[key] = body.text(key);
      const bool secret = setting != nullptr && setting->secret();
      audit(call, "set", key, secret ? "" : text);
    }
  }
  call.services.config.check(before, after);
  store_edits(*call.sql, after);
  transaction.commit();
  call.services.catch_up_everywhere(*call.sql);
  return list_settings(call);
}

Reply list_audit(Call& call) {
  return page_response(audit_entries(*call.sql, page_of(call)), [](const AuditEntry& entry) {
    return boost::json::object{{"at", entry.at},
                               {"actor", entry.actor},
                               {"action", entry.action},
                               {"subject", entry.subject},
                               {"detail", entry.detail}};
  });
}

Reply open_dashboard(Call& call) {
  Services& services = call.services;
  Audience audience = audience_of(call);
  services.dashboard.subscribe(audience, call.query().text("node"), call.query().text("room"));
  return Streams::opening([&services, audience](Connection connection) {
    services.streams.add(std::move(connection), audience);
  });
}

}  // namespace

RouteList admin_server_routes() {
  return for_admins({
      {"GET", "/api/admin/settings", list_settings},
      {"PATCH", "/api/admin/settings", edit_settings},
      {"GET", "/api/admin/audit", list_audit},
      {"GET", "/api/admin/dashboard", open_dashboard},
  });
}

}  // namespace coil::server
