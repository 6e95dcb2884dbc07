// The log of what admins have done.
#pragma once

#include "server/base/clock.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

// Who has acted: an admin, a script with one of an admin's API tokens, or the host at the shell.
struct Actor {
  Actor() = default;
  Actor(const std::convertible_to<std::string_view> auto& admin_name, std::string token_name = "")
      : admin(admin_name), token(std::move(token_name)) {}

  std::string admin;  // empty for the shell
  std::string token;  // empty unless a token was used
};

struct AuditEntry {
  Actor actor;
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
