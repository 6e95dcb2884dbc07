// Makes rotating backups of a data folder, and reports on them and on the disk's free space.
#pragma once

#include <mutex>
#include <optional>

#include "server/config/settings.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/folder_status.hpp"

namespace coil::server {

class Backups {
 public:
  // `data` must outlive this object.
  Backups(const DataFolder& data, BackupSettings settings);

  // Call this from one thread, every few seconds. It makes a backup if one is due, and deletes the
  // oldest only after that succeeds. A failed backup is logged, and retried after 10 minutes.
  void update(UnixTime now);
  // Returns what the last update() found, or nothing before the first. It is thread-safe, and does
  // not wait for the disk.
  std::optional<FolderStatus> status() const;

  const std::filesystem::path& folder() const { return folder_; }
  // When the newest backup was made. It reads the disk.
  std::optional<UnixTime> newest(UnixTime now) const;

 private:
  bool is_due(std::optional<UnixTime> newest, UnixTime now) const;
  void make_backup(UnixTime now) const;
  FolderStatus refresh_status(UnixTime now);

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
