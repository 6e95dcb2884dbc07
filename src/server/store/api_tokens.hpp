// API tokens in the database.
#pragma once

#include <array>

#include "server/store/accounts.hpp"

namespace coil::server {

// A part of the API that a token may use.
enum class Scope : std::uint8_t { kStats, kRooms, kUsers, kModeration, kSettings };
inline constexpr auto kScopeNames =
    std::to_array<std::string_view>({"stats", "rooms", "users", "moderation", "settings"});

std::optional<Scope> find_scope(std::string_view name);
std::string_view scope_name(Scope scope);
// The names, separated by commas.
std::string scope_list(const std::set<Scope>& scopes);

// An expired token stays in the list for this long, to show why a script has stopped working.
inline constexpr int kExpiredTokenDays = 30;

struct ApiToken {
  std::int64_t id = 0;
  std::string name;
  std::string secret_hash;
  AccountId account = 0;
  std::string owner;  // the account's present name
  std::set<Scope> scopes;
  UnixTime created_at = 0;
  UnixTime expires_at = 0;
  UnixTime used_at = 0;  // to within a minute, or 0 if it has never been used

  bool expired(UnixTime now) const { return now >= expires_at; }
};

void add_api_token(Sql& sql, const ApiToken& token);
void save_api_token_use(Sql& sql, std::int64_t id, UnixTime now);
void delete_api_token(Sql& sql, std::int64_t id);

// All of these include expired tokens.
std::optional<ApiToken> api_token_by_id(Sql& sql, std::int64_t id);
std::optional<ApiToken> api_token_by_hash(Sql& sql, std::string_view secret_hash);
// Ignores case.
std::optional<ApiToken> api_token_by_name(Sql& sql, std::string_view name);
// Returns the newest first.
std::vector<ApiToken> api_tokens(Sql& sql, Page page);
std::vector<ApiToken> api_tokens_of(Sql& sql, std::span<const AccountId> accounts);
std::int64_t count_api_tokens(Sql& sql);

}  // namespace coil::server
