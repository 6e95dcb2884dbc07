#include "server/store/saved_events.hpp"

namespace coil::server {

bool save_event(Sql& sql, std::string_view code, int reopenings, std::string_view saved,
                UnixTime now) {
  return sql.has_rows(
      "INSERT INTO events VALUES ($1, $2, $3, $4) ON CONFLICT (code) DO UPDATE "
      "SET held_at = excluded.held_at, saved = excluded.saved WHERE events.reopenings <= $2 "
      "RETURNING 1",
      {code, reopenings, now, saved});
}

bool hold_event(Sql& sql, std::string_view code, int reopenings, UnixTime now) {
  return sql.has_rows(
      "UPDATE events SET held_at = $3 WHERE code = $1 AND reopenings <= $2 RETURNING 1",
      {code, reopenings, now});
}

void delete_event(Sql& sql, std::string_view code) {
  sql.run("DELETE FROM events WHERE code = $1", {code});
}

std::vector<std::string> abandoned_events(Sql& sql, UnixTime since) {
  std::vector<std::string> codes;
  for (const Row& row : sql.run("SELECT code FROM events WHERE held_at < $1", {since})) {
    codes.push_back(row.text(0));
  }
  return codes;
}

std::optional<ClaimedEvent> claim_event(Sql& sql, std::string_view code, UnixTime since,
                                        UnixTime now) {
  const std::vector<Row> rows = sql.run(
      "UPDATE events SET reopenings = reopenings + 1, held_at = $3 "
      "WHERE code = $1 AND held_at < $2 RETURNING reopenings, saved",
      {code, since, now});
  if (rows.empty()) return std::nullopt;
  return ClaimedEvent{static_cast<int>(rows[0].number(0)), rows[0].text(1)};
}

}  // namespace coil::server
