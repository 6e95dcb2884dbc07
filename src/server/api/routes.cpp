#include "server/api/routes.hpp"

#include "server/api/access_checks.hpp"
#include "server/api/admin/admin_requests.hpp"
#include "server/api/response_json.hpp"
#include "server/http/cookies.hpp"
#include "server/node/services.hpp"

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
  call.keep_browser();
  call.set_login_cookie(kLoginCookie.token_in(call.request));
} catch (const StoreError& error) {
  // It can wait, and the page must still start.
  if (error.kind != StoreError::Kind::kFull) throw;
}

boost::json::value suspension_json(const std::optional<Account>& account) {
  if (!account) return nullptr;
  return {{"name", account->name},
          {"reason", account->suspension_reason},
          {"until", end_json(account->suspended_until)}};
}

Reply greet(Call& call) {
  if (call.account) renew_daily(call);
  const Settings& settings = call.settings;
  return json_response(
      200, {{"account", call.account ? own_json(*call.sql, *call.account) : boost::json::value()},
            {"suspension", suspension_json(call.suspended)},
            {"chat", kChatModes[static_cast<std::size_t>(settings.chat.mode)]},
            {"admitted", is_admitted(call)},
            {"guests", settings.access.guests},
            {"sign_ups", settings.access.sign_ups},
            {"own_names", settings.access.own_names},
            {"own_rooms", settings.limits.private_rooms > 0},
            {"rules", settings.notices.rules.text},
            {"privacy", settings.notices.privacy.text}});
}

}  // namespace

RouteList for_admins(
    std::initializer_list<std::tuple<std::string_view, std::string_view, Step>> rows) {
  RouteList routes;
  for (const auto& [method, path, first] : rows) {
    routes.push_back({method, path, Access::kAdmin, first});
  }
  return routes;
}

RouteList all_routes(const Settings& settings) {
  RouteList routes{{"GET", "/api/openapi.json", Access::kOpen, describe_api},
                   {"GET", "/api/hello", Access::kAnyone, greet}};
  for (const RouteList& group :
       {health_routes(), room_routes(settings), login_routes(), account_routes(), record_routes(),
        chat_routes(), access_routes(), report_routes(), setup_routes(), admin_user_routes(),
        admin_sanction_routes(), admin_chat_routes(), admin_room_routes(), admin_server_routes()}) {
    routes.insert(routes.end(), group.begin(), group.end());
  }
  return routes;
}

}  // namespace coil::server
