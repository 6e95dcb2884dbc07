#include "server/store/accounts.hpp"

#include "server/store/records.hpp"
#include "server/words/likeness.hpp"

namespace coil::server {
namespace {

Account read_account(const Row& row) {
  return Account{.id = row.number(0),
                 .name = row.text(1),
                 .password_hash = row.text(2),
                 .recovery_hash = row.text(3),
                 .skin = row.text(4),
                 .hides_status = row.number(5) != 0,
                 .admin = row.number(6) != 0,
                 .suspended_until = row.number(7),
                 .suspension_reason = row.text(8),
                 .created_at = row.number(9),
                 .seen_at = row.number(10)};
}

std::optional<Account> find_where(Sql& sql, std::string_view condition, const Parameter& value) {
  const std::vector<Account> found = accounts_where(sql, condition, {value});
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

void reserve_likenesses(Sql& sql, AccountId id, std::string_view name) {
  for (const std::string& likeness : likenesses_of(name)) {
    sql.run("INSERT INTO likenesses VALUES ($1, $2) ON CONFLICT DO NOTHING", {likeness, id});
  }
}

}  // namespace

std::vector<Account> accounts_where(Sql& sql, std::string_view condition,
                                    Sql::Parameters parameters) {
  const std::string statement =
      "SELECT id, name, password_hash, recovery_hash, skin, hides_status, admin, suspended_until, "
      "suspension_reason, created_at, seen_at FROM accounts WHERE " +
      std::string(condition);
  std::vector<Account> accounts;
  for (const Row& row : sql.run(statement, parameters)) {
    accounts.push_back(read_account(row));
  }
  return accounts;
}

std::optional<Account> find_account(Sql& sql, AccountId id) {
  return find_where(sql, "id = $1", id);
}

std::optional<Account> find_account(Sql& sql, std::string_view name) {
  return find_where(sql, "folded_name = $1", folded(name));
}

std::vector<Account> find_accounts(Sql& sql, std::span<const AccountId> ids) {
  return accounts_where(sql, "id IN (SELECT value FROM json_each($1))", {id_list(ids)});
}

AccountId find_lookalike(Sql& sql, std::string_view name, AccountId other_than) {
  const auto [one, other] = likenesses_of(name);
  return sql.number("SELECT account FROM likenesses WHERE likeness IN ($1, $2) AND account <> $3",
                    {one, other, other_than});
}

void add_account(Sql& sql, const Account& account) {
  sql.run("INSERT INTO accounts VALUES ($1, $2, $3, '', '', '', 0, 0, 0, '', $4, 0)",
          {account.id, account.name, folded(account.name), account.created_at});
  save_account(sql, account);
  reserve_likenesses(sql, account.id, account.name);
  add_to_record(sql, account.id, kAllTime, {});
}

void save_account(Sql& sql, const Account& account) {
  sql.run(
      "UPDATE accounts SET password_hash = $2, recovery_hash = $3, skin = $4, hides_status = $5, "
      "admin = $6, suspended_until = $7, suspension_reason = $8, seen_at = $9 WHERE id = $1",
      {account.id, account.password_hash, account.recovery_hash, account.skin, account.hides_status,
       account.admin, account.suspended_until, account.suspension_reason, account.seen_at});
}

void rename_account(Sql& sql, AccountId id, std::string_view name) {
  sql.run("UPDATE accounts SET name = $2, folded_name = $3 WHERE id = $1",
          {id, name, folded(name)});
  sql.run("DELETE FROM likenesses WHERE account = $1", {id});
  reserve_likenesses(sql, id, name);
}

void delete_account(Sql& sql, AccountId id) {
  sql.run("DELETE FROM sanctions WHERE target = 'a' || $1", {id});
  sql.run("DELETE FROM accounts WHERE id = $1", {id});
  sql.purge_on_commit();
}

void refresh_likenesses(Sql& sql) {
  const std::string version = likeness_version();
  if (sql.has_rows("SELECT 1 FROM facts WHERE name = 'unicode' AND value = $1", {version})) return;
  Transaction transaction(sql);
  sql.run("DELETE FROM likenesses", {});
  // If two names now look alike, both accounts keep their names and can still log in.
  for (const Row& row : sql.run("SELECT id, name FROM accounts ORDER BY created_at", {})) {
    reserve_likenesses(sql, row.number(0), row.text(1));
  }
  sql.run("INSERT INTO facts VALUES ('unicode', $1) ON CONFLICT (name) DO UPDATE SET value = $1",
          {version});
  transaction.commit();
}

}  // namespace coil::server
