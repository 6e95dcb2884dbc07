// Reads a database's schema from its catalogue, so that tests can compare two databases.
#pragma once

#include <set>
#include <sstream>

#include "server/store/postgres.hpp"
#include "tests/test_database.hpp"

namespace coil::server {

// Creates an empty database on the tests' PostgreSQL server, and returns its URL.
inline std::string new_postgres_database() {
  const char* server_url = std::getenv("TEST_POSTGRES_URL");
  if (server_url == nullptr) throw std::logic_error("TEST_POSTGRES_URL is not set");
  const std::string name = "test_" + random_token();
  Postgres(server_url).run_script("CREATE DATABASE " + name);
  return server_url + ("?dbname=" + name);
}

// Every table, index, constraint, trigger and function, with the format's version.
inline std::set<std::string> schema_of(Sql& sql, bool postgres) {
  constexpr std::string_view kSqliteSchema = R"(
    SELECT COALESCE(sql, name) FROM sqlite_schema
    UNION ALL SELECT 'version ' || user_version FROM pragma_user_version)";
  constexpr std::string_view kPostgresSchema = R"(
    SELECT concat_ws(' ', table_name, ordinal_position, column_name, data_type, is_nullable,
                     collation_name, column_default, identity_generation)
      FROM information_schema.columns WHERE table_schema = 'public'
    UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
      WHERE connamespace = 'public'::regnamespace
    UNION ALL SELECT pg_get_triggerdef(oid) || tgenabled::text FROM pg_trigger
      WHERE NOT tgisinternal
    UNION ALL SELECT pg_get_functiondef(oid) FROM pg_proc
      WHERE pronamespace = 'public'::regnamespace
    UNION ALL SELECT 'version ' || version FROM coil_format)";
  std::set<std::string> schema;
  for (const Row& row : sql.run(postgres ? kPostgresSchema : kSqliteSchema, {})) {
    // SQLite keeps each statement as it was typed, with its comments and its spacing.
    std::string definition;
    std::istringstream lines(row.text(0));
    for (std::string line; std::getline(lines, line);) {
      definition += line.substr(0, line.find("--"));
    }
    std::erase(definition, ' ');
    schema.insert(definition);
  }
  return schema;
}

inline std::set<std::string> fresh_schema(bool postgres) {
  const TempFolder folder;
  const std::unique_ptr<Database> fresh = make_database(
      {.data = folder.path, .database_url = {postgres ? new_postgres_database() : ""}});
  fresh->prepare();
  return schema_of(*fresh->connect(), postgres);
}

}  // namespace coil::server
