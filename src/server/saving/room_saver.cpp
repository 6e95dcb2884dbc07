#include "server/saving/room_saver.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "server/saving/counted.hpp"
#include "server/saving/restore.hpp"

namespace coil::server {
namespace {

constexpr auto kPollInterval = std::chrono::milliseconds(100);
constexpr auto kFlushTimeout = std::chrono::seconds(1);
constexpr auto kRetryInterval = std::chrono::seconds(2);
// A checkpoint's cost grows with the seats, so a large public room is saved less often.
constexpr auto kPublicIntervalPerSeat = std::chrono::milliseconds(20);
constexpr auto kMaxPublicInterval = std::chrono::milliseconds(5000);
// A room that does not change is saved this often, so that its checkpoint never gets too old.
constexpr auto kRefreshInterval = std::chrono::minutes(30);

// Once a killer's seat is gone, nothing would remove their name if their account were deleted.
void forget_departed_killers(room::SavedRoom& room) {
  std::set<match::PlayerId> members;
  for (const room::SavedSeat& seat : room.seats) {
    members.insert(seat.member);
  }
  for (room::SavedSeat& seat : room.seats) {
    auto& notice = seat.death_notice;
    if (!notice || !notice->killer || !notice->killer->account) continue;
    if (!members.contains(notice->killer_member)) notice->killer->name.clear();
  }
}

}  // namespace

RoomSaver::RoomSaver(const Settings& settings, Sql& sql, Rooms& rooms, Chat& chat, Quota& players)
    : rooms_(rooms), chat_(chat) {
  try {
    if (settings.cluster.nats_url.text.empty()) {
      folder_.emplace(std::filesystem::absolute(settings.data) / "rooms");
    }
  } catch (const std::exception& error) {
    log_warning(fmt::format("Rooms are not saved, so a restart will close them. {}", error.what()));
  }
  if (folder_) restore_rooms(*folder_, settings.limits, sql, rooms, chat, players);
  rooms.ensure_public_room();
  if (!folder_) return;

  for (const auto& [code, saved_at] : folder_->checkpoint_times()) {
    const std::chrono::seconds age(std::max<UnixTime>(unix_now() - saved_at, 0));
    written_[code].at = Clock::now() - age;
  }
  thread_.emplace("coil-save-rooms", kPollInterval, [this] { run(); });
}

void RoomSaver::flush() {
  std::unique_lock lock(mutex_);
  if (!folder_ || stopped_ || !writing_.passes()) return;
  const std::uint64_t number = ++flushes_requested_;
  thread_->wake();
  flushed_.wait_for(lock, kFlushTimeout, [&] { return flushes_done_ >= number; });
}

void RoomSaver::run() {
  std::unique_lock lock(mutex_);
  const std::uint64_t requested = flushes_requested_;
  lock.unlock();
  try {
    if (Clock::now() >= retry_at_) writing_.run([this] { write_due_checkpoints(); });
  } catch (const std::exception& error) {
    retry_at_ = Clock::now() + kRetryInterval;
    failure_.log(fmt::format("Rooms cannot be saved for now, so a crash would lose changes. {}",
                             error.what()));
  }
  lock.lock();
  flushes_done_ = requested;
  flushed_.notify_all();
}

void RoomSaver::write_due_checkpoints() {
  std::vector<RoomRevision> open = rooms_.revisions();
  remove_closed(open);
  // Private rooms come first, so that they are saved even if a large public room does not fit.
  std::ranges::partition(open, &RoomRevision::is_private);
  for (const RoomRevision& room : open) {
    if (stopped_ || !is_due(room)) continue;
    if (auto checkpoint = rooms_.checkpoint(room.code)) {
      write_checkpoint(std::move(*checkpoint), room.revision);
    }
  }
  if (Clock::now() - cleaned_at_ < kRefreshInterval) return;
  cleaned_at_ = Clock::now();
  folder_->remove_old_damaged_files();
}

bool RoomSaver::is_due(const RoomRevision& room) const {
  const auto written = written_.find(room.code);
  if (written == written_.end()) return true;
  const Clock::duration age = Clock::now() - written->second.at;
  if (written->second.revision == room.revision) return age >= kRefreshInterval;
  return room.is_private ||
         age >= std::min(room.seats_taken * kPublicIntervalPerSeat, kMaxPublicInterval);
}

void RoomSaver::write_checkpoint(ExportedRoom room, std::uint64_t revision) {
  const std::string code = room.code;
  room.saved.drop_snakes();
  // Someone may join and leave before the next checkpoint, so after a crash the wait starts again.
  room.empty_seconds = 0;
  folder_->write_checkpoint(std::move(room));
  written_[code] = {revision, Clock::now()};
}

// `open` is sorted by code.
void RoomSaver::remove_closed(const std::vector<RoomRevision>& open) {
  for (auto entry = written_.begin(); entry != written_.end();) {
    if (std::ranges::binary_search(open, entry->first, {}, &RoomRevision::code)) {
      ++entry;
    } else {
      folder_->remove_checkpoint(entry->first);
      entry = written_.erase(entry);
    }
  }
}

void RoomSaver::stop() {
  {
    const std::lock_guard lock(mutex_);
    if (stopped_.exchange(true) || !folder_) return;
  }
  // The players are told first, because ending the thread waits for the disk.
  std::vector<ExportedRoom> rooms = rooms_.export_and_close_all();
  thread_.reset();

  std::string loss = "They will reopen as after a crash, with new snakes.";
  try {
    write_last_checkpoints(rooms);
  } catch (const std::exception& error) {
    loss = "Only rooms that were saved earlier will reopen, as they were then, with new snakes.";
    log_warning(fmt::format("The rooms' checkpoints are not up to date. {}", error.what()));
  }
  const std::string count = counted(rooms.size(), "room");
  try {
    for (ExportedRoom& room : rooms) {
      forget_departed_killers(room.saved);
    }
    folder_->write_snapshot(std::move(rooms),
                            chat_.history([](const ChatMessage&) { return true; }));
    log_info(fmt::format("Saved {} for the next start.", count));
  } catch (const std::exception& error) {
    log_warning(
        fmt::format("The games in {}, and the chat, are lost. {} {}", count, loss, error.what()));
  }
}

// They are needed if the snapshot cannot be written, or is damaged later.
void RoomSaver::write_last_checkpoints(const std::vector<ExportedRoom>& rooms) {
  const std::vector<RoomRevision> open = rooms_.revisions();
  remove_closed(open);
  for (const RoomRevision& room : open) {
    const auto written = written_.find(room.code);
    if (written != written_.end() && written->second.revision == room.revision) continue;
    const auto exported = std::ranges::find(rooms, room.code, &ExportedRoom::code);
    if (exported != rooms.end()) write_checkpoint(*exported, room.revision);
  }
}

}  // namespace coil::server
