// The threads that look after a running server's data folder: checkpoints and backups.
#pragma once

#include <atomic>

#include "server/base/periodic.hpp"
#include "server/store/backups.hpp"

namespace coil::server {

// Any thread may ask it, and never waits for the disk.
class FolderMaintenance {
 public:
  // `data` must outlive it.
  FolderMaintenance(const DataFolder& data, const BackupSettings& backup);

  // Throws StoreError while no checkpoint gets through, as on a disk that hangs. A read cannot show
  // that, since it is answered from memory.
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
