// Rotating backups of a data folder, and how they and its disk stand.
#pragma once

#include <mutex>
#include <optional>

#include "server/config/settings.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/folder_status.hpp"

namespace coil::server {

class Backups {
 public:
  // `data` must outlive it.
  Backups(const DataFolder& data, BackupSettings settings);

  // From one thread, every few seconds. Makes a backup if the newest is old enough, and only then
  // deletes the oldest. A failure is logged, and tried again after 10 minutes.
  void update(UnixTime now);
  // From any thread, as the last update found it. It does not wait for the disk, and is null
  // until there has been one.
  std::optional<FolderStatus> status() const;

 private:
  bool due(std::optional<UnixTime> newest, UnixTime now) const;
  void make(UnixTime now) const;
  FolderStatus measure(UnixTime now);

  const DataFolder& data_;
  const BackupSettings settings_;
  const std::filesystem::path folder_;
  bool logged_ = false;
  std::string failure_;
  UnixTime failed_at_ = 0;
  mutable std::mutex mutex_;
  std::optional<FolderStatus> status_;
};

}  // namespace coil::server
