#include "server/store/backups.hpp"

#include <ctime>
#include <map>
#include <utility>

#include <fmt/chrono.h>
#include <fnmatch.h>

#include "server/base/log.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"

namespace coil::server {
namespace {

namespace fs = std::filesystem;

constexpr UnixTime kHourSeconds = 3600;
constexpr UnixTime kBackupRetrySeconds = 600;

std::string backup_name(UnixTime time) {
  return fmt::format("coil-{:%Y-%m-%d-%H%M%S}Z.db", fmt::gmtime(time));
}

// By the time of their making. One from a clock that was ahead is left out, so that it neither
// holds new ones up nor pushes them out.
std::map<UnixTime, fs::path> list_backups(const fs::path& folder, UnixTime now) {
  std::map<UnixTime, fs::path> backups;
  std::error_code none_yet;
  for (const fs::path& file : fs::directory_iterator(folder, none_yet)) {
    const std::string name = file.filename();
    std::tm parts{};
    if (strptime(name.c_str(), "coil-%Y-%m-%d-%H%M%S", &parts) == nullptr) continue;
    const UnixTime time = timegm(&parts);
    if (name == backup_name(time) && time <= now) backups[time] = file;
  }
  return backups;
}

// A server that was killed during a backup has left its draft.
void remove_backup_drafts(const fs::path& folder) {
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (fnmatch("coil-[0-9]*Z.db.[0-9]*.part*", file.filename().c_str(), 0) == 0) remove(file);
  }
}

// They hold accounts that have been deleted since, so they last no longer than backups of their
// age.
void remove_upgrade_copies(const fs::path& folder, fs::file_time_type made_by) {
  for (const fs::path& file : fs::directory_iterator(folder)) {
    const bool is_copy = fnmatch("before-upgrade-from-[0-9]*.db", file.filename().c_str(), 0) == 0;
    if (is_copy && last_write_time(file) <= made_by) remove(file);
  }
}

// Files come and go meanwhile, as during a backup from the shell.
std::uintmax_t bytes_in(const fs::path& folder) {
  std::uintmax_t bytes = 0;
  std::error_code gone;
  for (const auto& entry : fs::directory_iterator(folder, gone)) {
    const std::uintmax_t size = entry.file_size(gone);
    bytes += gone ? 0 : size;
  }
  return bytes;
}

std::string describe_backups(const FolderStatus& status, UnixTime now) {
  std::string newest = "There is no backup";
  if (status.newest_backup) {
    newest = fmt::format("The newest backup is {} hours old",
                         (now - *status.newest_backup) / kHourSeconds);
  }
  return fmt::format("{}, and the data folder's disk has {} MB free.", newest,
                     status.disk_free_bytes / 1'000'000);
}

}  // namespace

Backups::Backups(const DataFolder& data, BackupSettings settings)
    : data_(data),
      settings_(std::move(settings)),
      folder_(settings_.folder.path.empty() ? data.path() / "backups"
                                            : fs::path(settings_.folder.path)) {}

void Backups::update(UnixTime now) {
  const FolderStatus before = measure(now);
  if (!due(before.newest_backup, now)) {
    failure_.clear();
    if (!std::exchange(logged_, true)) log_info(describe_backups(before, now));
    return;
  }
  if (std::abs(now - failed_at_) < kBackupRetrySeconds) return;
  logged_ = true;
  try {
    make(now);
    failure_.clear();
    log_info(describe_backups(measure(now), now));
  } catch (const StartError& error) {
    failure_ = error.what();
    failed_at_ = now;
    log_warning(
        fmt::format("The backup failed. {} {}", failure_, describe_backups(measure(now), now)));
  }
}

std::optional<FolderStatus> Backups::status() const {
  const std::lock_guard lock(mutex_);
  return status_;
}

bool Backups::due(std::optional<UnixTime> newest, UnixTime now) const {
  return settings_.hours > 0 && (!newest || now - *newest >= kHourSeconds * settings_.hours);
}

void Backups::make(UnixTime now) const try {
  if (create_directories(folder_)) permissions(folder_, fs::perms::owner_all);
  remove_backup_drafts(folder_);
  // The disk may be the database's own, which must not be filled.
  const std::uintmax_t needed = 2 * file_size(data_.database());
  if (const std::uintmax_t free = space(folder_).available; free < needed) {
    throw StartError(fmt::format("{} has {} bytes free, and needs {}.", in_quotes(folder_.string()),
                                 free, needed));
  }
  const fs::path fresh = folder_ / backup_name(now);
  data_.back_up(fresh);
  log_info(fmt::format("Backed up the database to {}.", in_quotes(fresh.string())));
  for (auto all = list_backups(folder_, now); std::ssize(all) > settings_.keep;
       all.erase(all.begin())) {
    remove_upgrade_copies(data_.path(), last_write_time(all.begin()->second));
    remove(all.begin()->second);
  }
} catch (const fs::filesystem_error& error) {
  throw StartError(
      fmt::format("Cannot use {}: {}.", in_quotes(error.path1().string()), error.code().message()));
}

// It also becomes the status.
FolderStatus Backups::measure(UnixTime now) {
  FolderStatus found{.data_bytes = bytes_in(data_.path()), .backup_failure = failure_};
  if (const auto all = list_backups(folder_, now); !all.empty()) {
    found.newest_backup = all.rbegin()->first;
  }
  std::error_code error;
  const std::uintmax_t free = space(data_.path(), error).available;
  if (!error) found.disk_free_bytes = free;
  const std::lock_guard lock(mutex_);
  status_ = found;
  return found;
}

}  // namespace coil::server
