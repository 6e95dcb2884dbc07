// An account's progress in the database. Its pages work it out; the server only keeps it.
#pragma once

#include <string>

#include "match/identity.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

struct Progress {
  std::int64_t revision = 0;  // counts the saves
  std::string json = "{}";
};

Progress progress_of(Sql& sql, match::AccountId account);
// False, and no change, unless the stored revision is the one before this.
bool save_progress(Sql& sql, match::AccountId account, const Progress& progress);

}  // namespace coil::server
