#include "server/store/progress.hpp"

namespace coil::server {

Progress progress_of(Sql& sql, match::AccountId account) {
  const std::vector<Row> rows =
      sql.run("SELECT revision, data FROM progress WHERE account = $1", {account});
  return rows.empty() ? Progress{} : Progress{rows[0].number(0), rows[0].text(1)};
}

bool save_progress(Sql& sql, match::AccountId account, const Progress& progress) {
  return sql.has_rows(
      progress.revision == 1
          ? "INSERT INTO progress VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING 1"
          : "UPDATE progress SET revision = $2, data = $3 WHERE account = $1 AND revision = $2 - 1 "
            "RETURNING 1",
      {account, progress.revision, progress.json});
}

}  // namespace coil::server
