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

// Call this in the action's transaction, if the action has one.
void add_to_audit(Sql& sql, const AuditEntry& entry);
// Returns the id of the newest entry, or 0.
std::int64_t last_audit_number(Sql& sql);
// Returns the newest entries first.
std::vector<AuditEntry> audit_entries(Sql& sql, Page page);

}  // namespace coil::server
