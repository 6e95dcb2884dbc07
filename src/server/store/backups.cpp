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

// Returns the backups by creation time. A backup dated in the future is left out, so that it does
// not delay new backups or cause their deletion.
std::map<UnixTime, fs::path> list_backups(const fs::path& folder, UnixTime now) {
  std::map<UnixTime, fs::path> backups;
  std::error_code ignored;
  for (const fs::path& file : fs::directory_iterator(folder, ignored)) {
    const std::string name = file.filename();
    std::tm parts{};
    if (strptime(name.c_str(), "coil-%Y-%m-%d-%H%M%S", &parts) == nullptr) continue;
    const UnixTime time = timegm(&parts);
    if (name == backup_name(time) && time <= now) backups[time] = file;
  }
  return backups;
}

// A server that is killed during a backup leaves a partial file behind.
void remove_partial_backups(const fs::path& folder) {
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (fnmatch("coil-[0-9]*Z.db.[0-9]*.part*", file.filename().c_str(), 0) == 0) remove(file);
  }
}

// A copy made before an upgrade may hold deleted accounts, so it expires like a backup of its age.
void remove_upgrade_copies(const fs::path& folder, fs::file_time_type cutoff) {
  for (const fs::path& file : fs::directory_iterator(folder)) {
    const bool is_copy = fnmatch("before-upgrade-from-[0-9]*.db", file.filename().c_str(), 0) == 0;
    if (is_copy && last_write_time(file) <= cutoff) remove(file);
  }
}

// A file may disappear during the scan, for example while `coil backup` runs.
std::uintmax_t bytes_in(const fs::path& folder) {
  std::uintmax_t bytes = 0;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    const std::uintmax_t size = entry.file_size(error);
    bytes += error ? 0 : size;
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
  const FolderStatus before = refresh_status(now);
  if (!is_due(before.newest_backup, now)) {
    failure_.clear();
    if (!std::exchange(logged_, true)) log_info(describe_backups(before, now));
    return;
  }
  if (std::abs(now - failed_at_) < kBackupRetrySeconds) return;
  logged_ = true;
  try {
    make_backup(now);
    failure_.clear();
    log_info(describe_backups(refresh_status(now), now));
  } catch (const StartError& error) {
    failure_ = error.what();
    failed_at_ = now;
    log_warning(fmt::format("The backup failed. {} {}", failure_,
                            describe_backups(refresh_status(now), now)));
  }
}

std::optional<FolderStatus> Backups::status() const {
  const std::lock_guard lock(mutex_);
  return status_;
}

std::optional<UnixTime> Backups::newest(UnixTime now) const {
  const auto all = list_backups(folder_, now);
  return all.empty() ? std::nullopt : std::optional(all.rbegin()->first);
}

bool Backups::is_due(std::optional<UnixTime> newest, UnixTime now) const {
  return settings_.hours > 0 && (!newest || now - *newest >= kHourSeconds * settings_.hours);
}

void Backups::make_backup(UnixTime now) const try {
  if (create_directories(folder_)) permissions(folder_, fs::perms::owner_all);
  remove_partial_backups(folder_);
  // The backup must not fill the disk, because the database may be on it too.
  const std::uintmax_t needed = 2 * file_size(data_.database());
  if (const std::uintmax_t free = space(folder_).available; free < needed) {
    throw StartError(fmt::format("{} has {} bytes free, and needs {}.", in_quotes(folder_.string()),
                                 free, needed));
  }
  const fs::path file = folder_ / backup_name(now);
  data_.back_up(file);
  log_info(fmt::format("Backed up the database to {}.", in_quotes(file.string())));
  for (auto all = list_backups(folder_, now); std::ssize(all) > settings_.keep;
       all.erase(all.begin())) {
    remove_upgrade_copies(data_.path(), last_write_time(all.begin()->second));
    remove(all.begin()->second);
  }
} catch (const fs::filesystem_error& error) {
  throw StartError(
      fmt::format("Cannot use {}: {}.", in_quotes(error.path1().string()), error.code().message()));
}

// Also stores the result for status().
FolderStatus Backups::refresh_status(UnixTime now) {
  FolderStatus found{.data_bytes = bytes_in(data_.path()),
                     .newest_backup = newest(now),
                     .backup_failure = failure_};
  std::error_code error;
  const std::uintmax_t free = space(data_.path(), error).available;
  if (!error) found.disk_free_bytes = free;
  const std::lock_guard lock(mutex_);
  status_ = found;
  return found;
}

}  // namespace coil::server
