#include "server/store/logins.hpp"

namespace coil::server {
namespace {

std::vector<Login> read_logins(const std::vector<Row>& rows) {
  std::vector<Login> logins;
  logins.reserve(rows.size());
  for (const Row& row : rows) {
    logins.push_back({row.text(0), row.number(1), row.number(2), row.number(3), row.text(4)});
  }
  return logins;
}

}  // namespace

void add_login(Sql& sql, const Login& login, std::string_view browser) {
  sql.run(
      "DELETE FROM logins WHERE account = $1 AND token_hash NOT IN "
      "(SELECT token_hash FROM logins WHERE account = $1 ORDER BY used_at DESC LIMIT $2)",
      {login.account, kMaxLoginsPerAccount - 1});
  sql.run("INSERT INTO logins VALUES ($1, $2, $3, $3, $4)",
          {login.token_hash, login.account, login.created_at, login.address});
  renew_login(sql, login, browser, login.created_at);
}

void renew_login(Sql& sql, const Login& login, std::string_view browser, UnixTime now) {
  sql.run("UPDATE logins SET used_at = $2 WHERE token_hash = $1", {login.token_hash, now});
  sql.run("UPDATE accounts SET seen_at = $2 WHERE id = $1", {login.account, now});
  sql.run(
      "DELETE FROM known_browsers WHERE account = $1 AND (browser = $2 OR browser NOT IN "
      "(SELECT browser FROM known_browsers WHERE account = $1 ORDER BY used_at DESC LIMIT $3))",
      {login.account, browser, kMaxLoginsPerAccount - 1});
  sql.run("INSERT INTO known_browsers SELECT id, $2, $3 FROM accounts WHERE id = $1",
          {login.account, browser, now});
}

std::optional<Login> find_login(Sql& sql, std::string_view token_hash) {
  const auto found =
      read_logins(sql.run("SELECT * FROM logins WHERE token_hash = $1", {token_hash}));
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::vector<Login> logins_of(Sql& sql, AccountId account) {
  return read_logins(
      sql.run("SELECT * FROM logins WHERE account = $1 ORDER BY used_at DESC", {account}));
}

std::set<std::string> token_hashes_of(Sql& sql, std::span<const AccountId> accounts) {
  std::set<std::string> hashes;
  for (const Row& row :
       sql.run("SELECT token_hash FROM logins WHERE account IN (SELECT value FROM json_each($1))",
               {id_list(accounts)})) {
    hashes.insert(row.text(0));
  }
  return hashes;
}

bool knows_browser(Sql& sql, AccountId account, std::string_view browser) {
  return sql.has_rows("SELECT 1 FROM known_browsers WHERE account = $1 AND browser = $2",
                      {account, browser});
}

void end_login(Sql& sql, std::string_view token_hash) {
  sql.run("DELETE FROM logins WHERE token_hash = $1", {token_hash});
}

void end_logins(Sql& sql, AccountId account, std::string_view own_browser) {
  sql.run("DELETE FROM known_browsers WHERE account = $1 AND browser <> $2",
          {account, own_browser});
  sql.run("DELETE FROM logins WHERE account = $1", {account});
}

}  // namespace coil::server
