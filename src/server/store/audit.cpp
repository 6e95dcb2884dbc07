#include "server/store/audit.hpp"

namespace coil::server {

void add_to_audit(Sql& sql, const AuditEntry& entry) {
  sql.run("INSERT INTO audit (actor, action, subject, detail, at) VALUES ($1, $2, $3, $4, $5)",
          {entry.actor, entry.action, entry.subject, entry.detail, entry.at});
}

std::int64_t last_audit_number(Sql& sql) {
  return sql.number("SELECT MAX(id) FROM audit");
}

std::vector<AuditEntry> audit_entries(Sql& sql, Page page) {
  std::vector<AuditEntry> entries;
  for (const Row& row : sql.run("SELECT actor, action, subject, detail, at FROM audit "
                                "ORDER BY id DESC LIMIT $1 OFFSET $2",
                                {page.limit, page.offset})) {
    entries.push_back({row.text(0), row.text(1), row.text(2), row.text(3), row.number(4)});
  }
  return entries;
}

}  // namespace coil::server
