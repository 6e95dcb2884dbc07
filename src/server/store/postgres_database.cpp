#include "server/store/postgres_database.hpp"

#include <array>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/store/postgres.hpp"
#include "server/store/postgres_url.hpp"

namespace coil::server {
namespace {

// libpq's own error message is not used, because it would quote the password.
std::string name_without_password(const std::string& url) {
  const auto options = parse_postgres_url(url);
  auto given = options.value_or(std::map<std::string, std::string>());
  given.emplace("host", "this machine");
  // An unencoded @ or / in a password leaks parts of it into the host, port or database name.
  if (!options || (given["host"] + given["dbname"]).find('@') != std::string::npos ||
      given["port"].find_first_not_of("0123456789,") != std::string::npos) {
    throw StartError(
        "database_url cannot be read. It looks like postgresql://USER:PASSWORD@HOST/DATABASE, with "
        "special characters percent-encoded.");
  }
  return fmt::format("the PostgreSQL database {} on {}", in_quotes(given["dbname"]), given["host"]);
}

bool has_tables(Sql& sql) {
  return sql.has_rows("SELECT 1 WHERE to_regclass('coil_format') IS NOT NULL", {});
}

std::int64_t copy_table(const std::string& table, Sqlite& from, Postgres& to) {
  constexpr int kBatchRows = 100'000;
  std::int64_t copied = 0;
  std::vector<Row> rows;
  from.for_each_row("SELECT * FROM " + table, {}, [&](Row row) {
    rows.push_back(std::move(row));
    if (++copied % kBatchRows == 0) to.copy_into(table, std::exchange(rows, {}));
  });
  to.copy_into(table, rows);
  return copied;
}

}  // namespace

PostgresDatabase::PostgresDatabase(std::string url, Migrations migrations)
    : url_(std::move(url)),
      name_(name_without_password(url_)),
      migrations_(std::move(migrations)) {}

void PostgresDatabase::prepare() try {
  Postgres sql(url_, wait_limit());
  if (!sql.has_rows("SELECT 1 WHERE current_setting('server_encoding') = 'UTF8'", {})) {
    throw StartError(fmt::format("Names need UTF8, which is not the encoding of {}.", name_));
  }
  Transaction transaction(sql, WriteLock::kExclusive);
  if (!has_tables(sql)) {
    sql.run_script("CREATE TABLE coil_format (version BIGINT); INSERT INTO coil_format VALUES (0)");
  }
  const std::size_t version = checked_version(sql);
  if (version < migrations_.size()) sql.allow_long_statements();
  for (const std::string& step : std::span(migrations_).subspan(version)) {
    sql.run_script(step);
  }
  sql.run("UPDATE coil_format SET version = $1", {migrations_.size()});
  transaction.commit();
} catch (const StoreError& error) {
  throw StartError(fmt::format("Cannot open {}. {}.", name_, error.what()));
}

void PostgresDatabase::check() const {
  checked_version(*connect());
}

std::size_t PostgresDatabase::checked_version(Sql& sql) const {
  const auto version = static_cast<std::size_t>(sql.number("SELECT version FROM coil_format"));
  if (version > migrations_.size()) {
    throw StartError(fmt::format(
        "A newer Coil has upgraded {}: its format is {}, and this one reads up to {}. Run the "
        "newer one, or restore a backup from before the upgrade.",
        name_, version, migrations_.size()));
  }
  return version;
}

bool PostgresDatabase::exists() const {
  return has_tables(*connect());
}

std::unique_ptr<Sql> PostgresDatabase::connect() const {
  return std::make_unique<Postgres>(url_, wait_limit());
}

std::int64_t PostgresDatabase::copy_from_sqlite(Sqlite& sqlite) try {
  Postgres sql(url_, wait_limit());
  const Transaction reading(sqlite);
  Transaction writing(sql);
  sql.allow_long_statements();
  // A node that was started but never used has written only to `facts`. The triggers are disabled
  // because score_counts is copied like any other table.
  sql.run_script("DELETE FROM facts; ALTER TABLE scores DISABLE TRIGGER USER");
  std::int64_t total = 0;
  // In creation order, each table comes after the tables that it refers to.
  for (const Row& row : sqlite.run("SELECT name FROM sqlite_schema WHERE type = 'table' AND name "
                                   "NOT LIKE 'sqlite%' ORDER BY rowid",
                                   {})) {
    const std::string table = row.text(0);
    if (sql.has_rows(fmt::format("SELECT 1 FROM {} LIMIT 1", table), {})) {
      throw StartError(
          fmt::format("Nothing was moved, since {} already has {}. Give Coil an empty database.",
                      name_, table));
    }
    total += copy_table(table, sqlite, sql);
  }
  sql.run_script(
      "ALTER TABLE scores ENABLE TRIGGER USER; ANALYZE;"
      "SELECT setval(pg_get_serial_sequence('audit', 'id'), MAX(id)) FROM audit");
  writing.commit();
  return total;
} catch (const StoreError& error) {
  throw StartError(fmt::format("Nothing was moved. {}.", error.what()));
}

}  // namespace coil::server
