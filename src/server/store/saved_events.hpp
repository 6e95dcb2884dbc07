// The checkpoints of a cluster's events in the database.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/base/clock.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

// These two return false if another node has reopened the event since this copy was opened.
bool save_event(Sql& sql, std::string_view code, int reopenings, std::string_view saved,
                UnixTime now);
bool hold_event(Sql& sql, std::string_view code, int reopenings, UnixTime now);

void delete_event(Sql& sql, std::string_view code);

// The codes of the events that no node has held since `since`.
std::vector<std::string> abandoned_events(Sql& sql, UnixTime since);

struct ClaimedEvent {
  int reopenings = 0;
  std::string saved;
};

// Of several nodes that try at once, only one gets it.
std::optional<ClaimedEvent> claim_event(Sql& sql, std::string_view code, UnixTime since,
                                        UnixTime now);

}  // namespace coil::server
