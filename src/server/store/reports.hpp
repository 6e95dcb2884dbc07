// Players' reports of one another, which wait in the database until an admin closes them.
#pragma once

#include <optional>

#include "server/base/clock.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

inline constexpr int kMaxOpenReports = 1000;

struct Report {
  std::int64_t id = 0;
  UnixTime created_at = 0;
  std::string reporter;  // a Person::id(), as is `target`
  std::string reporter_name;
  std::string target;
  std::string target_name;
  std::string address;  // the target's; empty after its retention period
  std::string room;
  std::string reason;
  std::string chat;  // a JSON list of the messages that had just been sent
};

// Returns false if kMaxOpenReports reports are already open.
bool add_report(Sql& sql, const Report& report);
std::optional<Report> close_report(Sql& sql, std::int64_t id);
// The message stays in the reports' chat, as evidence, with `"deleted": true`.
void mark_deleted_in_reports(Sql& sql, std::int64_t message_id);
// Returns the oldest reports first.
std::vector<Report> open_reports(Sql& sql, Page page);

}  // namespace coil::server
