// What a page asks before it joins: who is logged in, what the server allows, and the join code.
#include "server/api/access_checks.hpp"
#include "server/api/join_code_gate.hpp"
#include "server/api/response_json.hpp"
#include "server/api/room_plan_json.hpp"
#include "server/api/routes.hpp"
#include "server/http/cookies.hpp"
#include "server/node/notices.hpp"

namespace coil::server {
namespace {

Reply describe_api(Call& /*call*/) {
  return Response{.headers = {{"Content-Type", "application/json"}, {"Cache-Control", "no-cache"}},
                  .body = kOpenApi};
}

// A login lasts for as long as the page is opened now and then.
void renew_daily(Call& call) try {
  const UnixTime now = unix_now();
  if (now - call.login->used_at < kDaySeconds / 2) return;
  Transaction transaction(*call.sql);
  renew_login(*call.sql, *call.login, call.browser, now);
  transaction.commit();
  call.set_browser_cookie();
  call.set_login_cookie(kLoginCookie.token_in(call.request));
} catch (const StoreError& error) {
  // The renewal can wait, and the page must still start.
  if (error.kind != StoreError::Kind::kFull) throw;
}

boost::json::value suspension_json(const std::optional<Account>& account) {
  if (!account) return nullptr;
  return {{"name", account->name},
          {"reason", account->suspension_reason},
          {"until", expiry_json(account->suspended_until)}};
}

boost::json::value events_json(const Call& call) {
  if (!may_host_events(call)) return nullptr;
  return {{"seats", call.settings.events.seats}, {"days", call.settings.events.days}};
}

Reply describe_session(const JoinCodeGate& gate, Call& call) {
  if (call.account) renew_daily(call);
  const Settings& settings = call.settings;
  boost::json::array modes;
  for (const match::ModeIndex mode : settings.public_rooms.offered.modes) {
    modes.emplace_back(match::kModeKeys[mode]);
  }
  return json_response(200, {{"account", call.account ? own_account_json(*call.sql, *call.account)
                                                      : boost::json::value()},
                             {"suspension", suspension_json(call.suspended)},
                             {"chat", kChatModes[static_cast<std::size_t>(settings.chat.mode)]},
                             {"admitted", gate.admits(call)},
                             {"guests", settings.access.guests},
                             {"sign_ups", settings.access.sign_ups},
                             {"own_names", settings.access.own_names},
                             {"own_rooms", settings.limits.private_rooms > 0},
                             {"modes", std::move(modes)},
                             {"power_ups", settings.room.rules.power_ups},
                             {"room_rules", usual_rules_json(settings)},
                             {"events", events_json(call)},
                             {"result_days", settings.keep.result_days},
                             {"replay_days", settings.room.records ? settings.keep.replay_days : 0},
                             {"daily", settings.daily_challenge},
                             {"rules", settings.notices.rules.text},
                             {"privacy", settings.notices.privacy.text}});
}

Reply submit_join_code(const JoinCodeGate& gate, Call& call) {
  gate.submit(call);
  return empty_response();
}

Reply suggest_name(Call& call) {
  return json_response(200, {{"name", free_generated_name(*call.sql)}});
}

}  // namespace

RouteList session_routes(const JoinCodeGate& gate) {
  return {
      {"GET", "/api/openapi.json", Access::kOpen, describe_api},
      {"GET", "/api/hello", Access::kAnyone, bind_parts(describe_session, gate)},
      {"POST", "/api/join-code", Access::kOpen, bind_parts(submit_join_code, gate)},
      {"GET", "/api/name", Access::kAnyone, suggest_name},
  };
}

}  // namespace coil::server
