#include "server/store/folder_maintenance.hpp"

#include <utility>

#include <fmt/core.h>
#include <unistd.h>

namespace coil::server {
namespace {

// A backup keeps a core busy for as long as it runs, so requests and rooms must be able to preempt
// it. At this niceness it still gets a tenth of a busy core. It must not starve, because the
// write-ahead log grows until it ends.
constexpr int kBackupNiceness = 10;

}  // namespace

FolderMaintenance::FolderMaintenance(const DataFolder& data, const BackupSettings& backup)
    : sql_(data.open()),
      backups_(data, backup),
      checkpointing_("coil-checkpoint", std::chrono::seconds(2), [this] { checkpoint(); }),
      backing_up_("coil-backup", std::chrono::seconds(5), [this] { update_backups(); }) {}

void FolderMaintenance::check_disk() const {
  if (Clock::now() - checkpointed_at_.load() < std::chrono::seconds(15)) return;
  throw StoreError(StoreError::Kind::kOther,
                   "Nothing could be written to the data folder for 15 seconds.");
}

void FolderMaintenance::update_backups() {
  // On Linux, nice() changes only the calling thread.
  if (!std::exchange(backup_priority_lowered_, true)) std::ignore = nice(kBackupNiceness);
  backups_.update(unix_now());
}

void FolderMaintenance::checkpoint() try {
  sql_->checkpoint();
  checkpointed_at_ = Clock::now();
} catch (const StoreError& error) {
  // A full disk counts as responsive, because games and existing logins still work.
  if (error.kind == StoreError::Kind::kFull) checkpointed_at_ = Clock::now();
  throw StoreError(error.kind, fmt::format("A checkpoint failed. {}.", error.what()));
}

}  // namespace coil::server
