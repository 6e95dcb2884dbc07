#include "server/store/sanctions.hpp"

#include <algorithm>

namespace coil::server {
namespace {

// A guest does not shake one off by logging in.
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

bool Sanction::hits(const Person& person) const {
  return !person.admin && std::ranges::count(targets_of(person), target) > 0;
}

std::string address_target(const net::Address& address) {
  return '@' + address.subscriber().text();
}

bool add_sanction(Sql& sql, const Sanction& sanction) {
  return sql.finds(
      "INSERT INTO sanctions VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (target, kind) "
      "DO UPDATE SET id = $1, name = $4, reason = $5, created_at = $6, until = $7 "
      "WHERE sanctions.until <= $7 RETURNING 1",
      {sanction.id, static_cast<int>(sanction.kind), sanction.target, sanction.name,
       sanction.reason, sanction.created_at, sanction.until});
}

std::optional<Sanction> lift_sanction(Sql& sql, std::int64_t id) {
  return first_sanction(sql.run("DELETE FROM sanctions WHERE id = $1 RETURNING *", {id}));
}

std::optional<Sanction> sanction_on(Sql& sql, const Person& person, Sanction::Kind kind) {
  if (person.admin) return std::nullopt;
  const auto [own, browser, address] = targets_of(person);
  // A muted account does not escape by logging out, nor by signing up anew. Older accounts that
  // share its browser are other people's. A browser's use is noted only twice a day.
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
      {unix_now(), page.most, page.skip}));
}

}  // namespace coil::server
