// The threads that checkpoint and back up a running server's data folder.
#pragma once

#include <atomic>

#include "server/base/periodic.hpp"
#include "server/store/backups.hpp"

namespace coil::server {

// Its methods are thread-safe, and never wait for the disk.
class FolderMaintenance {
 public:
  // `data` must outlive this object.
  FolderMaintenance(const DataFolder& data, const BackupSettings& backup);

  // Throws StoreError if no checkpoint has finished recently, for example because the disk hangs. A
  // read would not detect that, because it is served from memory.
  void check_disk() const;
  std::optional<FolderStatus> status() const { return backups_.status(); }

 private:
  void checkpoint();
  void update_backups();

  std::unique_ptr<Sqlite> sql_;
  std::atomic<Clock::time_point> checkpointed_at_ = Clock::now();
  Backups backups_;
  bool backup_priority_lowered_ = false;
  Periodic checkpointing_;
  Periodic backing_up_;
};

}  // namespace coil::server
