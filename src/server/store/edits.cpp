#include "server/store/edits.hpp"

#include "server/base/secrets.hpp"

namespace coil::server {

Edits stored_edits(Sql& sql) {
  Edits edits;
  for (const Row& row : sql.run("SELECT setting, value FROM edits", {})) {
    edits[row.text(0)] = row.text(1);
  }
  return edits;
}

void store_edits(Sql& sql, const Edits& edits) {
  sql.run("DELETE FROM edits", {});
  for (const auto& [key, text] : edits) {
    sql.run("INSERT INTO edits VALUES ($1, $2)", {key, text});
  }
}

std::string server_secret(Sql& sql) {
  constexpr std::string_view kFind = "SELECT value FROM facts WHERE name = 'secret'";
  if (!sql.has_rows(kFind, {})) {
    sql.run("INSERT INTO facts VALUES ('secret', $1) ON CONFLICT DO NOTHING", {random_token()});
  }
  return sql.run(kFind, {}).at(0).text(0);
}

}  // namespace coil::server
