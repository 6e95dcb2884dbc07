#include "server/saving/room_folder.hpp"

#include <algorithm>
#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "server/base/log.hpp"
#include "server/base/secrets.hpp"
#include "server/base/text.hpp"
#include "server/store/atomic_file.hpp"

namespace coil::server {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCheckpoint = ".checkpoint";
constexpr std::string_view kSnapshot = ".snapshot";
// A snapshot has this ending while its rooms are opened.
constexpr std::string_view kLoaded = ".loaded";
constexpr std::string_view kDamaged = ".damaged";
// What a crash leaves of a file that was being written.
constexpr std::string_view kUnfinished = ".part";

net::Descriptor open_and_lock(const fs::path& folder) {
  make_private_folder(folder.parent_path());
  make_private_folder(folder);
  net::Descriptor directory = open_private_file(folder, O_RDONLY | O_DIRECTORY);
  if (flock(directory.number(), LOCK_EX | LOCK_NB) != 0) {
    throw std::runtime_error(
        fmt::format("Cannot lock {}: {}.", in_quotes(folder.string()),
                    errno == EWOULDBLOCK ? "another Coil server is using it" : strerror(errno)));
  }
  return directory;
}

// An event's link outlasts a server that is off for days. Its people will join anew.
void keep_only_events(SaveFile& saved, UnixTime age) {
  saved.chat.clear();
  std::erase_if(saved.rooms, [=](const ExportedRoom& room) {
    return !room.plan.event || age > EventSettings::kMaxDays * kDaySeconds;
  });
  for (ExportedRoom& room : saved.rooms) {
    room.empty_seconds += static_cast<int>(age);
    room.saved.drop_snakes();
    room.saved.seats.clear();
    room.people.clear();
  }
}

void try_to_remove(const fs::path& file) {
  std::error_code ignored;
  fs::remove(file, ignored);
}

}  // namespace

RoomFolder::RoomFolder(fs::path path) : path_(std::move(path)), directory_(open_and_lock(path_)) {}

RoomFolder::Contents RoomFolder::load() {
  std::ranges::for_each(files_ending_in(kUnfinished), try_to_remove);
  std::ranges::for_each(files_ending_in(kLoaded), try_to_remove);
  Contents contents;
  for (const fs::path& file : files_ending_in(kCheckpoint)) {
    load_checkpoint(file, contents);
  }
  for (const fs::path& file : files_ending_in(kSnapshot)) {
    load_snapshot(file, contents);
  }
  return contents;
}

void RoomFolder::load_checkpoint(const fs::path& file, Contents& contents) {
  std::optional<SaveFile> saved = read(file);
  if (!saved) return;
  if (saved->rooms.size() != 1) return set_aside(file, "it does not hold exactly one room");
  const std::string code = saved->rooms[0].code;
  // Someone may have copied a file. The newer one counts.
  if (const auto other = checkpoints_.find(code); other != checkpoints_.end()) {
    if (other->second.saved_at > saved->saved_at) return try_to_remove(file);
    try_to_remove(other->second.path);
  }
  checkpoints_[code] = {file, saved->saved_at};
  contents.rooms[code] = std::move(saved->rooms[0]);
}

void RoomFolder::load_snapshot(const fs::path& file, Contents& contents) {
  std::optional<SaveFile> saved = read(file);
  if (!saved) return;
  // If it stayed, a start after a crash would take the games back to it.
  if (std::rename(file.c_str(), fs::path(file).replace_extension(kLoaded).c_str()) != 0) {
    log_warning(fmt::format("The snapshot {} is not used, because it cannot be removed: {}.",
                            in_quotes(file.string()), strerror(errno)));
    skipped_snapshots_.push_back(file);
    return;
  }
  fsync(directory_.number());
  for (ExportedRoom& room : saved->rooms) {
    const std::string code = room.code;
    contents.rooms[code] = std::move(room);
  }
  std::ranges::move(saved->chat, std::back_inserter(contents.chat));
}

void RoomFolder::finish_loading(bool damaged) {
  for (const fs::path& file : files_ending_in(kLoaded)) {
    damaged ? set_aside(file, "a game in it cannot be restored") : try_to_remove(file);
  }
  remove_old_damaged_files();
}

std::optional<SaveFile> RoomFolder::read(const fs::path& file) const {
  try {
    SaveFile saved = read_save_file(file);
    const UnixTime age = unix_now() - saved.saved_at;
    if (age <= kMaxAgeSeconds) return saved;
    keep_only_events(saved, age);
    if (!saved.rooms.empty()) return saved;
    log_info(fmt::format("{} is more than {} hours old, so it is deleted.",
                         in_quotes(file.string()), kMaxAgeSeconds / 3600));
    try_to_remove(file);
  } catch (const NewerFormatError& error) {
    log_warning(fmt::format("{} is from a newer Coil: {}. It is left as it is, and not used.",
                            in_quotes(file.string()), error.what()));
  } catch (const std::exception& error) {
    set_aside(file, error.what());
  }
  return std::nullopt;
}

void RoomFolder::set_aside(const fs::path& file, std::string_view problem) const {
  const fs::path aside =
      path_ / fmt::format("{}-{}{}", unix_now(), file.filename().string(), kDamaged);
  std::error_code error;
  fs::rename(file, aside, error);
  log_warning(fmt::format("The {} {} is damaged: {}. {}",
                          file.extension() == kCheckpoint ? "room checkpoint" : "snapshot",
                          in_quotes(file.string()), problem,
                          error
                              ? fmt::format("It cannot be set aside: {}.", error.message())
                              : fmt::format("It is set aside as {}.", in_quotes(aside.string()))));
}

void RoomFolder::remove_old_damaged_files() const {
  // A name starts with the time, so the newest come last.
  const std::vector<fs::path> files = files_ending_in(kDamaged);
  for (std::size_t i = 0; i < files.size(); ++i) {
    const UnixTime set_aside_at = std::strtoll(files[i].filename().c_str(), nullptr, 10);
    if (files.size() - i > kMaxDamagedFiles || set_aside_at < unix_now() - kMaxDamagedAgeSeconds) {
      try_to_remove(files[i]);
    }
  }
}

std::map<std::string, UnixTime> RoomFolder::checkpoint_times() const {
  std::map<std::string, UnixTime> times;
  for (const auto& [code, checkpoint] : checkpoints_) {
    times[code] = checkpoint.saved_at;
  }
  return times;
}

void RoomFolder::write_checkpoint(ExportedRoom room) {
  remove_skipped_snapshots();
  const auto earlier = checkpoints_.find(room.code);
  const fs::path file =
      earlier != checkpoints_.end() ? earlier->second.path : new_path(kCheckpoint);
  SaveFile contents{.saved_at = unix_now()};
  contents.rooms.push_back(std::move(room));
  write_save_file(file, contents);
  checkpoints_[contents.rooms[0].code] = {file, contents.saved_at};
}

void RoomFolder::remove_checkpoint(const std::string& code) {
  const auto found = checkpoints_.find(code);
  if (found == checkpoints_.end()) return;
  fs::remove(found->second.path);
  checkpoints_.erase(found);
}

void RoomFolder::write_snapshot(std::vector<ExportedRoom> rooms, std::vector<ChatMessage> chat) {
  remove_skipped_snapshots();
  write_save_file(new_path(kSnapshot), {unix_now(), std::move(rooms), std::move(chat)});
}

// A snapshot takes precedence at a start, so nothing newer is written while an old one is there.
void RoomFolder::remove_skipped_snapshots() {
  for (; !skipped_snapshots_.empty(); skipped_snapshots_.pop_back()) {
    fs::remove(skipped_snapshots_.back());
  }
}

// Sorted by name.
std::vector<fs::path> RoomFolder::files_ending_in(std::string_view extension) const {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(path_, error); entry != end(entry); entry.increment(error)) {
    if (entry->path().extension() == extension) files.push_back(entry->path());
  }
  std::ranges::sort(files);
  return files;
}

fs::path RoomFolder::new_path(std::string_view extension) const {
  return path_ / random_token().append(extension);
}

}  // namespace coil::server
