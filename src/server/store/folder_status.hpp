// The state of a data folder, its disk and its backups.
#pragma once

#include <optional>
#include <string>

#include "server/base/clock.hpp"

namespace coil::server {

struct FolderStatus {
  std::uintmax_t data_bytes = 0;  // without the backups
  std::uintmax_t disk_free_bytes = 0;
  std::optional<UnixTime> newest_backup;  // when it was made
  std::string backup_failure;             // why the last try failed, if it did
};

}  // namespace coil::server
