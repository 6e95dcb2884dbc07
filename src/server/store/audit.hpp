// The log of what admins have done.
#pragma once

#include "server/base/clock.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

struct AuditEntry {
  std::string actor;  // an admin's name, or empty for the shell
  std::string action;
  std::string subject;
  std::string detail;
  UnixTime at = unix_now();
};

// In the action's own transaction, if it has one.
void add_to_audit(Sql& sql, const AuditEntry& entry);
// It changes with each new entry.
std::int64_t last_audit_number(Sql& sql);
// The newest first.
std::vector<AuditEntry> audit_entries(Sql& sql, Page page);

}  // namespace coil::server
