// Creating and revoking API tokens. Call each function in a transaction, to which it adds its entry
// in the audit log.
#pragma once

#include "server/store/api_tokens.hpp"
#include "server/store/audit.hpp"

namespace coil::server {

// Every secret starts with this, which tells it from the bearer token of a proxy.
inline constexpr std::string_view kApiTokenPrefix = "coil_";
inline constexpr int kDefaultTokenDays = 90;
inline constexpr int kMaxTokenDays = 365;
// On the whole server, with those that have expired.
inline constexpr int kMaxApiTokens = 100;

struct TokenRequest {
  std::string name;
  std::vector<std::string> scopes;
  int days = kDefaultTokenDays;
  AccountId owner = 0;
};

struct CreatedToken {
  ApiToken token;
  std::string secret;  // only its hash is stored
};

// Throws a Refusal.
CreatedToken create_token(Sql& sql, const Actor& actor, const TokenRequest& request);
void revoke_token(Sql& sql, const Actor& actor, const ApiToken& token);
// For an account that loses its rights, or gets a new password: whoever had its old password, or
// one of its logins, may have made a token.
void revoke_tokens_of(Sql& sql, const Actor& actor, AccountId owner);

}  // namespace coil::server
