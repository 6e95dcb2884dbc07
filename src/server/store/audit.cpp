#include "server/store/audit.hpp"

namespace coil::server {

void add_to_audit(Sql& sql, const AuditEntry& entry) {
  sql.run(
      "INSERT INTO audit (actor, token, action, subject, detail, at) "
      "VALUES ($1, $2, $3, $4, $5, $6)",
      {entry.actor.admin, entry.actor.token, entry.action, entry.subject, entry.detail, entry.at});
}

std::int64_t last_audit_number(Sql& sql) {
  return sql.number("SELECT MAX(id) FROM audit");
}

std::vector<AuditEntry> audit_entries(Sql& sql, Page page) {
  std::vector<AuditEntry> entries;
  for (const Row& row : sql.run("SELECT actor, token, action, subject, detail, at FROM audit "
                                "ORDER BY id DESC LIMIT $1 OFFSET $2",
                                {page.limit, page.offset})) {
    entries.push_back(
        {{row.text(0), row.text(1)}, row.text(2), row.text(3), row.text(4), row.number(5)});
  }
  return entries;
}

}  // namespace coil::server
