#include "server/store/api_tokens.hpp"

#include "server/base/text.hpp"
#include "server/words/likeness.hpp"

namespace coil::server {
namespace {

// Leaves out a scope that only a newer release knows.
std::set<Scope> stored_scopes(std::string_view list) {
  std::set<Scope> scopes;
  for (const std::string_view name : split(list, ",")) {
    if (const std::optional<Scope> scope = find_scope(name)) scopes.insert(*scope);
  }
  return scopes;
}

// `clauses` is the SQL that follows FROM, in which the table is called `token`.
std::vector<ApiToken> select_api_tokens(Sql& sql, std::string_view clauses,
                                        Sql::Parameters parameters) {
  const std::string statement =
      "SELECT token.id, token.name, secret_hash, account, accounts.name, scopes, token.created_at, "
      "expires_at, used_at FROM api_tokens AS token JOIN accounts ON accounts.id = account " +
      std::string(clauses);
  std::vector<ApiToken> tokens;
  for (const Row& row : sql.run(statement, parameters)) {
    tokens.push_back({row.number(0), row.text(1), row.text(2), row.number(3), row.text(4),
                      stored_scopes(row.text(5)), row.number(6), row.number(7), row.number(8)});
  }
  return tokens;
}

std::optional<ApiToken> select_api_token(Sql& sql, std::string_view clauses, const Parameter& key) {
  const std::vector<ApiToken> found = select_api_tokens(sql, clauses, {key});
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

}  // namespace

std::optional<Scope> find_scope(std::string_view name) {
  const auto* found = std::ranges::find(kScopeNames, name);
  if (found == kScopeNames.end()) return std::nullopt;
  return static_cast<Scope>(found - kScopeNames.begin());
}

std::string_view scope_name(Scope scope) {
  return kScopeNames[static_cast<std::size_t>(scope)];
}

std::string scope_list(const std::set<Scope>& scopes) {
  std::string list;
  for (const Scope scope : scopes) {
    list.append(list.empty() ? "" : ",").append(scope_name(scope));
  }
  return list;
}

void add_api_token(Sql& sql, const ApiToken& token) {
  sql.run("INSERT INTO api_tokens VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
          {token.id, token.name, folded(token.name), token.secret_hash, token.account,
           scope_list(token.scopes), token.created_at, token.expires_at, token.used_at});
}

void save_api_token_use(Sql& sql, std::int64_t id, UnixTime now) {
  sql.run("UPDATE api_tokens SET used_at = $2 WHERE id = $1", {id, now});
}

void delete_api_token(Sql& sql, std::int64_t id) {
  sql.run("DELETE FROM api_tokens WHERE id = $1", {id});
}

std::optional<ApiToken> api_token_by_id(Sql& sql, std::int64_t id) {
  return select_api_token(sql, "WHERE token.id = $1", id);
}

std::optional<ApiToken> api_token_by_hash(Sql& sql, std::string_view secret_hash) {
  return select_api_token(sql, "WHERE secret_hash = $1", secret_hash);
}

std::optional<ApiToken> api_token_by_name(Sql& sql, std::string_view name) {
  return select_api_token(sql, "WHERE token.folded_name = $1", folded(name));
}

std::vector<ApiToken> api_tokens(Sql& sql, Page page) {
  return select_api_tokens(sql,
                           "ORDER BY token.created_at DESC, token.folded_name LIMIT $1 OFFSET $2",
                           {page.limit, page.offset});
}

std::vector<ApiToken> api_tokens_of(Sql& sql, std::span<const AccountId> accounts) {
  return select_api_tokens(
      sql, "WHERE account IN (SELECT value FROM json_each($1)) ORDER BY token.folded_name",
      {id_list(accounts)});
}

std::int64_t count_api_tokens(Sql& sql) {
  return sql.number("SELECT COUNT(*) FROM api_tokens");
}

}  // namespace coil::server
