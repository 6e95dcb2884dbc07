// The server itself, as admins see it: its settings, its dashboard, and the audit log.
#include <fmt/core.h>

#include "server/admin/dashboard.hpp"
#include "server/api/admin/admin_requests.hpp"
#include "server/api/routes.hpp"
#include "server/api/stream_admission.hpp"
#include "server/config/table.hpp"
#include "server/node/reconciler.hpp"
#include "server/store/edits.hpp"

namespace coil::server {
namespace {

constexpr auto kLayers =
    std::to_array<std::string_view>({"default", "file", "admin", "environment", "flag"});

constexpr auto kFaultKinds =
    std::to_array<std::string_view>({"unknown", "fixed", "value", "too_low", "too_high"});

boost::json::object fault_json(const SettingFault& fault) {
  boost::json::object json{{"kind", kFaultKinds[static_cast<std::size_t>(fault.kind)]},
                           {"key", fault.key}};
  if (!fault.other_key.empty()) json["other_key"] = fault.other_key;
  return json;
}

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
  if (!setting.example().empty()) row["example"] = setting.example();
  if (const auto* range = std::get_if<Range>(&setting.bounds)) {
    row.insert({{"min", range->min}, {"max", range->max}, {"whole", setting.whole_number()}});
  } else if (const auto* choices = std::get_if<Choices>(&setting.bounds)) {
    row["choices"] = boost::json::array(choices->begin(), choices->end());
  }
  return row;
}

Reply list_settings(const LiveConfig& live_config, Call& /*call*/) {
  const auto config = live_config.now();
  boost::json::array rows;
  for (const Setting& setting : settings_table()) {
    rows.push_back(setting_json(setting, *config));
  }
  boost::json::array ignored;
  for (const auto& [key, fault] : config->after_restart.ignored) {
    ignored.push_back({{"key", key}, {"why", fault.message}, {"fault", fault_json(fault)}});
  }
  return json_response(200, {{"rows", std::move(rows)}, {"ignored", std::move(ignored)}});
}

// Edits are stored as text, as the flags give them.
std::string edit_text(std::string_view key, const boost::json::value& value) {
  if (value.is_string()) return std::string(value.get_string());
  if (value.is_bool()) return value.get_bool() ? "true" : "false";
  if (value.is_int64()) return std::to_string(value.get_int64());
  // Boost.JSON's parsing of fractions can be off in the digits after these.
  if (value.is_number()) return fmt::format("{:.15g}", value.to_number<double>());
  throw bad_request(fmt::format("{} must be a string, a number, true, false or null.", key));
}

// All of them or none, so that rules which only go together can change together.
Reply edit_settings(const LiveConfig& live_config, Reconciler& reconciler, Call& call) try {
  const Fields body = call.body();
  Transaction transaction(*call.sql);
  const Edits before = stored_edits(*call.sql);
  Edits after = before;
  for (const auto& [key, value] : body.all()) {
    const Setting* setting = find_setting(key);
    if (value.is_null()) {
      if (after.erase(key) > 0) audit(call, "unset", key);
    } else {
      const std::string& text = after[key] = edit_text(key, value);
      audit(call, "set", key, setting != nullptr ? setting->for_log(text) : text);
    }
  }
  live_config.check(before, after);
  store_edits(*call.sql, after);
  transaction.commit();
  reconciler.run_everywhere(*call.sql);
  return list_settings(live_config, call);
} catch (const SettingError& error) {
  Response response = json_response(400, {{"error", "setting_invalid"},
                                          {"message", error.what()},
                                          {"fault", fault_json(error.fault)}});
  response.refusal = "setting_invalid";
  return response;
}

Reply list_audit(Call& call) {
  return page_response(audit_entries(*call.sql, page_of(call)), [](const AuditEntry& entry) {
    return boost::json::object{
        {"at", entry.at},         {"actor", entry.actor.admin}, {"token", entry.actor.token},
        {"action", entry.action}, {"subject", entry.subject},   {"detail", entry.detail}};
  });
}

Reply open_dashboard(Dashboard& dashboard, StreamAdmission& admission, Streams& streams,
                     Call& call) {
  Subscriber subscriber = admission.admit(call);
  dashboard.subscribe(subscriber, call.query().text("node"), call.query().text("room"));
  return Streams::opening([&streams, subscriber](Connection connection) {
    streams.add(std::move(connection), subscriber);
  });
}

}  // namespace

RouteList admin_server_routes(const LiveConfig& config, Reconciler& reconciler,
                              Dashboard& dashboard, StreamAdmission& admission, Streams& streams) {
  return for_admins({
      {"GET", "/api/admin/settings", Scope::kSettings, bind_parts(list_settings, config)},
      {"PATCH", "/api/admin/settings", Scope::kSettings,
       bind_parts(edit_settings, config, reconciler)},
      {"GET", "/api/admin/audit", Scope::kStats, list_audit},
      {"GET", "/api/admin/dashboard", Scope::kStats,
       bind_parts(open_dashboard, dashboard, admission, streams)},
  });
}

}  // namespace coil::server
