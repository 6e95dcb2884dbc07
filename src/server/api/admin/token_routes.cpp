// Making, listing and revoking API tokens.
#include "server/accounts/token_admin.hpp"
#include "server/accounts/user_admin.hpp"
#include "server/api/admin/admin_requests.hpp"
#include "server/api/routes.hpp"
#include "server/api/token_json.hpp"

namespace coil::server {
namespace {

std::vector<std::string> read_scope_names(const Fields& body) {
  const boost::json::array* list = body["scopes"].if_array();
  if (list == nullptr ||
      !std::ranges::all_of(*list, [](const auto& item) { return item.is_string(); })) {
    throw bad_request("scopes must be an array of strings.");
  }
  std::vector<std::string> names;
  for (const boost::json::value& name : *list) {
    names.emplace_back(name.get_string());
  }
  return names;
}

Reply list_tokens(Call& call) {
  return page_response(api_tokens(*call.sql, page_of(call)), token_json);
}

Reply create_own_token(Call& call) {
  const Fields body = call.body();
  const TokenRequest request{.name = body.text("name"),
                             .scopes = read_scope_names(body),
                             .days = body.number("days", 1, kMaxTokenDays, kDefaultTokenDays),
                             .owner = call.account->id};
  Transaction transaction(*call.sql);
  // A new password may just have ended this login, and must leave no token behind.
  if (!find_login(*call.sql, call.login->token_hash)) throw not_logged_in();
  const auto [token, secret] = create_token(*call.sql, call.actor(), request);
  transaction.commit();
  return json_response(200, {{"token", token_json(token)}, {"secret", secret}});
}

// The reconciler sees the entry in the audit log, and ends the token's streams.
Reply revoke_token_by_id(Call& call) {
  Transaction transaction(*call.sql);
  if (const auto token = api_token_by_id(*call.sql, read_id(call.path_parameter))) {
    revoke_token(*call.sql, call.actor(), *token);
  }
  transaction.commit();
  return empty_response();
}

}  // namespace

RouteList admin_token_routes() {
  return for_admins({
      {"GET", "/api/admin/tokens", kNoTokens, list_tokens},
      {"POST", "/api/admin/tokens", kNoTokens, create_own_token},
      {"DELETE", "/api/admin/tokens/{id}", kNoTokens, revoke_token_by_id},
  });
}

}  // namespace coil::server
