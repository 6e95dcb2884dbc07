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

std::vector<Row> id_rows(std::span<const AccountId> ids) {
  std::vector<Row> rows;
  for (const AccountId id : ids) {
    rows.push_back({{id}});
  }
  return rows;
}

// Each row is an account's id and name. Of names that look alike, the first gets the likeness.
void reserve_likenesses(Sql& sql, std::span<const Row> accounts) {
  std::vector<Row> rows;
  for (const Row& account : accounts) {
    for (const std::string& likeness : likenesses_of(account.text(1))) {
      rows.push_back({{likeness, account.number(0)}});
    }
  }
  sql.run_batch("likeness, account", rows,
                "INSERT INTO likenesses SELECT * FROM batch WHERE true ON CONFLICT DO NOTHING");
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

std::set<std::string> taken_likenesses(Sql& sql, const std::set<std::string>& likenesses) {
  std::vector<Row> wanted;
  wanted.reserve(likenesses.size());
  for (const std::string& likeness : likenesses) {
    wanted.push_back({{likeness}});
  }
  std::set<std::string> taken;
  for (const Row& row : sql.run_batch(
           "likeness", wanted, "SELECT likeness FROM batch JOIN likenesses USING (likeness)")) {
    taken.insert(row.text(0));
  }
  return taken;
}

std::set<AccountId> lock_accounts(Sql& sql, std::span<const AccountId> ids) {
  const std::string statement =
      "SELECT id FROM accounts WHERE id IN (SELECT id FROM batch) ORDER BY id " +
      std::string(sql.for_update(IfLocked::kWait));
  std::set<AccountId> locked;
  for (const Row& row : sql.run_batch("id", id_rows(ids), statement)) {
    locked.insert(row.number(0));
  }
  return locked;
}

void add_accounts(Sql& sql, std::span<const Account> accounts) {
  std::vector<Row> rows;
  std::map<AccountId, Record> empty_records;
  for (const Account& account : accounts) {
    rows.push_back({{account.id, account.name, folded(account.name), account.password_hash,
                     account.recovery_hash, account.skin, account.hides_status, account.admin,
                     account.suspended_until, account.suspension_reason, account.created_at,
                     account.seen_at}});
    empty_records[account.id] = {};
  }
  sql.run_batch(
      "id, name, folded_name, password_hash, recovery_hash, skin, hides_status, admin, "
      "suspended_until, suspension_reason, created_at, seen_at",
      rows, "INSERT INTO accounts SELECT * FROM batch");
  reserve_likenesses(sql, rows);
  add_to_records(sql, kAllTime, empty_records);
}

void add_account(Sql& sql, const Account& account) {
  add_accounts(sql, {&account, 1});
}

void save_account(Sql& sql, const Account& account) {
  sql.run(
      "UPDATE accounts SET password_hash = $2, recovery_hash = $3, skin = $4, hides_status = $5, "
      "admin = $6, suspended_until = $7, suspension_reason = $8, "
      "seen_at = CASE WHEN $9 > seen_at THEN $9 ELSE seen_at END WHERE id = $1",
      {account.id, account.password_hash, account.recovery_hash, account.skin, account.hides_status,
       account.admin, account.suspended_until, account.suspension_reason, account.seen_at});
}

void rename_account(Sql& sql, AccountId id, std::string_view name) {
  sql.run("UPDATE accounts SET name = $2, folded_name = $3 WHERE id = $1",
          {id, name, folded(name)});
  sql.run("DELETE FROM likenesses WHERE account = $1", {id});
  const Row renamed{{id, std::string(name)}};
  reserve_likenesses(sql, {&renamed, 1});
}

void delete_accounts(Sql& sql, std::span<const AccountId> ids) {
  lock_accounts(sql, ids);
  // An account may take 10,000 games with it, and each statement has a deadline.
  constexpr std::size_t kAccountsAtOnce = 20;
  for (const std::span<const AccountId> some : in_batches(ids, kAccountsAtOnce)) {
    const std::vector<Row> rows = id_rows(some);
    sql.run_batch("account", rows,
                  "DELETE FROM sanctions WHERE target IN (SELECT 'a' || account FROM batch)");
    sql.run_batch("account", rows,
                  "DELETE FROM daily_runs WHERE person IN (SELECT 'a' || account FROM batch)");
    sql.run_batch("account", rows, "DELETE FROM accounts WHERE id IN (SELECT account FROM batch)");
  }
  sql.purge_on_commit();
}

void delete_account(Sql& sql, AccountId id) {
  delete_accounts(sql, {&id, 1});
}

void refresh_likenesses(Sql& sql) {
  const std::string version = likeness_version();
  if (sql.has_rows("SELECT 1 FROM facts WHERE name = 'unicode' AND value = $1", {version})) return;
  // The foreign key locks each account, and not in the order that lock_accounts() uses.
  Transaction transaction(sql, WriteLock::kExclusive);
  sql.run("DELETE FROM likenesses", {});
  // If two names now look alike, both accounts keep their names and can still log in.
  const std::vector<Row> names = sql.run("SELECT id, name FROM accounts ORDER BY created_at", {});
  for (const std::span<const Row> batch : in_batches(std::span(names))) {
    reserve_likenesses(sql, batch);
  }
  sql.run("INSERT INTO facts VALUES ('unicode', $1) ON CONFLICT (name) DO UPDATE SET value = $1",
          {version});
  transaction.commit();
}

}  // namespace coil::server
