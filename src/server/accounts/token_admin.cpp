#include "server/accounts/token_admin.hpp"

#include <fmt/format.h>

#include "server/accounts/user_admin.hpp"
#include "server/base/secrets.hpp"
#include "server/base/text.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

std::set<Scope> requested_scopes(const std::vector<std::string>& names) {
  const std::string known = fmt::format("The scopes are {}.", fmt::join(kScopeNames, ", "));
  if (names.empty()) throw bad_request("A token needs at least one scope. " + known);
  std::set<Scope> scopes;
  for (const std::string& name : names) {
    const std::optional<Scope> scope = find_scope(trimmed(name));
    if (!scope) throw bad_request(fmt::format("{} is not a scope. {}", in_quotes(name), known));
    scopes.insert(*scope);
  }
  return scopes;
}

void audit_token(Sql& sql, const Actor& actor, const char* action, const ApiToken& token) {
  const std::string scopes = scope_list(token.scopes);
  add_to_audit(sql, {actor, action, token.name,
                     fmt::format("{} ({})", fmt::join(split(scopes, ","), ", "), token.owner)});
}

}  // namespace

CreatedToken create_token(Sql& sql, const Actor& actor, const TokenRequest& request) {
  const std::string name = guest_name(request.name);
  if (name.empty()) throw Refusal(400, "name_empty", "A token needs a name.");
  const std::set<Scope> scopes = requested_scopes(request.scopes);
  if (request.days < 1 || request.days > kMaxTokenDays) {
    throw bad_request(fmt::format("A token lasts from 1 to {} days.", kMaxTokenDays));
  }
  const UnixTime now = unix_now();
  const Account owner = existing_account(sql, request.owner);
  if (!owner.admin || owner.suspended(now)) {
    throw Refusal(403, "not_admin",
                  fmt::format("{} is {}, and so cannot have a token.", in_quotes(owner.name),
                              owner.admin ? "suspended" : "not an admin"));
  }
  if (api_token_by_name(sql, name)) {
    throw Refusal(409, "token_name_taken",
                  fmt::format("A token is called {} already.", in_quotes(name)));
  }
  if (count_api_tokens(sql) >= kMaxApiTokens) {
    throw Refusal(409, "too_many_tokens",
                  fmt::format("A server may have {} tokens. Revoke one first.", kMaxApiTokens));
  }

  const std::string secret = std::string(kApiTokenPrefix) + random_token();
  const ApiToken token{.id = random_id(),
                       .name = name,
                       .secret_hash = digest(secret),
                       .account = owner.id,
                       .owner = owner.name,
                       .scopes = scopes,
                       .created_at = now,
                       .expires_at = now + request.days * kDaySeconds};
  add_api_token(sql, token);
  audit_token(sql, actor, "create_token", token);
  return {token, secret};
}

void revoke_token(Sql& sql, const Actor& actor, const ApiToken& token) {
  delete_api_token(sql, token.id);
  audit_token(sql, actor, "revoke_token", token);
}

void revoke_tokens_of(Sql& sql, const Actor& actor, AccountId owner) {
  for (const ApiToken& token : api_tokens_of(sql, {&owner, 1})) {
    revoke_token(sql, actor, token);
  }
}

}  // namespace coil::server
