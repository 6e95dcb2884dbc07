#include "server/api/token_auth.hpp"

#include <fmt/core.h>

#include "server/accounts/token_admin.hpp"
#include "server/base/log.hpp"
#include "server/base/secrets.hpp"
#include "server/base/text.hpp"

namespace coil::server {
namespace {

constexpr auto kPublicReads = std::to_array<std::string_view>({
    "/healthz",
    "/readyz",
    "/livez",
    "/api/openapi.json",
    "/api/rooms",
    "/api/results/{key}",
    "/api/results/{key}/csv",
    "/api/replays/{key}",
    "/api/replays/{key}/file",
    "/api/daily",
    "/api/leaderboard",
    "/api/players",
    "/api/profile",
});

// A token's last use is written at most this often.
constexpr UnixTime kTokenUseSeconds = 60;

void record_token_use(Sql& sql, const ApiToken& token, UnixTime now) try {
  if (now - token.used_at >= kTokenUseSeconds) save_api_token_use(sql, token.id, now);
} catch (const StoreError& error) {
  // A script must still be able to read while the disk is full.
  log_debug(fmt::format("A token's last use was not saved. {}.", error.what()));
}

}  // namespace

std::string_view api_token_in(const Request& request) {
  // A proxy may have added a header of its own, and the values are then joined with commas.
  for (const std::string_view credentials : split(request.header("authorization"), ",")) {
    const std::size_t space = credentials.find_first_of(" \t");
    if (space == std::string_view::npos) continue;
    const std::string_view secret = trimmed(credentials.substr(space));
    if (lower_case(credentials.substr(0, space)) == "bearer" &&
        secret.starts_with(kApiTokenPrefix)) {
      return secret;
    }
  }
  return {};
}

void load_api_token(Call& call, std::string_view secret) {
  const UnixTime now = unix_now();
  call.token = api_token_by_hash(*call.sql, digest(secret));
  if (!call.token) throw Refusal(401, "token_invalid", "This token is wrong, or has been revoked.");
  if (call.token->expired(now)) throw Refusal(401, "token_invalid", "This token has expired.");
  call.account = find_account(*call.sql, call.token->account);
  // Taking an admin's rights revokes their tokens, but not if a node of an older release does it.
  if (!call.account || !call.account->admin || call.account->suspended(now)) {
    throw Refusal(401, "token_invalid", "This token's owner is no longer an admin.");
  }
  record_token_use(*call.sql, *call.token, now);
}

bool is_public_read(const Route& route) {
  return route.method == "GET" && std::ranges::count(kPublicReads, route.path) > 0;
}

void check_scope(const ApiToken& token, const Route& route) {
  if (is_public_read(route)) return;
  if (!route.scope) throw Refusal(403, "token_scope", "No token may do this.");
  if (!token.scopes.contains(*route.scope)) {
    throw Refusal(403, "token_scope",
                  fmt::format("This needs a token with the scope {}.", scope_name(*route.scope)));
  }
}

}  // namespace coil::server
