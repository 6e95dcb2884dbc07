#include "server/store/sanctions.hpp"

#include <algorithm>

namespace coil::server {
namespace {

// The browser is always a target, so that a guest cannot escape a sanction by logging in.
std::array<std::string, 3> targets_of(const Person& person) {
  return {person.id(), Person{.browser = person.browser}.id(), address_target(person.address)};
}

std::vector<Sanction> read_sanctions(const std::vector<Row>& rows) {
  std::vector<Sanction> all;
  all.reserve(rows.size());
  for (const Row& row : rows) {
    all.push_back({row.number(0), static_cast<Sanction::Kind>(row.number(1)), row.text(2),
                   row.text(3), row.text(4), row.number(5), row.number(6)});
  }
  return all;
}

std::optional<Sanction> first_sanction(const std::vector<Row>& rows) {
  return rows.empty() ? std::nullopt : std::optional(read_sanctions(rows)[0]);
}

}  // namespace

bool Sanction::applies_to(const Person& person) const {
  return !person.admin && std::ranges::count(targets_of(person), target) > 0;
}

std::string address_target(const net::Address& address) {
  return '@' + address.subscriber().text();
}

bool add_sanction(Sql& sql, const Sanction& sanction) {
  return sql.has_rows(
      "INSERT INTO sanctions VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (target, kind) "
      "DO UPDATE SET id = $1, name = $4, reason = $5, created_at = $6, until = $7 "
      "WHERE sanctions.until <= $7 RETURNING 1",
      {sanction.id, static_cast<int>(sanction.kind), sanction.target, sanction.name,
       sanction.reason, sanction.created_at, sanction.until});
}

std::optional<Sanction> lift_sanction(Sql& sql, std::int64_t id) {
  return first_sanction(sql.run("DELETE FROM sanctions WHERE id = $1 RETURNING *", {id}));
}

std::optional<Sanction> active_sanction(Sql& sql, const Person& person, Sanction::Kind kind) {
  if (person.admin) return std::nullopt;
  const auto [own, browser, address] = targets_of(person);
  // An account's mute also applies to its browsers, so that logging out or signing up again does
  // not escape it. Accounts older than the mute are exempt, as they may be other people's. The
  // query allows a day of slack, because a browser's last use is saved only twice a day.
  return first_sanction(sql.run(
      "SELECT * FROM sanctions WHERE kind = $4 AND until > $5 AND target IN ($1, $2, $3) "
      "UNION ALL SELECT sanctions.* FROM known_browsers JOIN sanctions ON target = 'a' || account "
      "WHERE kind = $4 AND until > $5 AND browser = $6 AND used_at >= created_at - $8 AND "
      "NOT EXISTS (SELECT 1 FROM accounts WHERE id = $7 AND created_at < sanctions.created_at) "
      "ORDER BY until DESC",
      {own, browser, address, static_cast<int>(kind), unix_now(), person.browser, person.account,
       kDaySeconds}));
}

std::vector<Sanction> bans_since(Sql& sql, UnixTime time) {
  return read_sanctions(
      sql.run("SELECT * FROM sanctions WHERE kind = $1 AND created_at >= $2 AND until > $3",
              {static_cast<int>(Sanction::Kind::kBan), time, unix_now()}));
}

std::vector<Sanction> sanctions(Sql& sql, Page page) {
  return read_sanctions(sql.run(
      "SELECT * FROM sanctions WHERE until > $1 ORDER BY created_at DESC, id LIMIT $2 OFFSET $3",
      {unix_now(), page.limit, page.offset}));
}

}  // namespace coil::server
