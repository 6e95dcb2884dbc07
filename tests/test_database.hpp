// An empty database for one test. It is SQLite, or a schema of its own in PostgreSQL if
// TEST_POSTGRES_URL names a server, so the same tests run against both.
#pragma once

#include <cstdlib>

#include "server/base/secrets.hpp"
#include "server/config/settings.hpp"
#include "server/store/database.hpp"
#include "tests/temp_folder.hpp"

namespace coil::server {

// The URL of a new, empty schema in that database.
inline std::string new_schema_in(const std::string& url) {
  const std::string schema = "test_" + random_token();
  make_database({.database_url = {url}})->connect()->run("CREATE SCHEMA " + schema, {});
  return url + "?options=-csearch_path%3D" + schema + "%20-csynchronous_commit%3Doff";
}

struct TestDatabase {
  TestDatabase() {
    if (const char* server = std::getenv("TEST_POSTGRES_URL")) url = new_schema_in(server);
    database = make_database({.data = folder.path, .database_url = {url}});
  }

  // All that it holds, once no server has it open.
  std::string contents() const {
    if (url.empty()) return folder.read("coil.db");
    const auto rows =
        database->connect()->run("SELECT schema_to_xml(current_schema(), true, false, '')", {});
    return rows.at(0).text(0);
  }

  TempFolder folder;
  std::string url;  // empty for SQLite
  std::unique_ptr<Database> database;
};

}  // namespace coil::server
