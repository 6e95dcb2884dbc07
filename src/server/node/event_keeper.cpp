#include "server/node/event_keeper.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "server/base/log.hpp"
#include "server/store/saved_events.hpp"

namespace coil::server {
namespace {

constexpr UnixTime kHoldSeconds = 2;

}  // namespace

void ClosedEvents::add(const std::string& code) {
  const std::lock_guard lock(mutex_);
  codes_.insert(code);
}

void ClosedEvents::remove(const std::string& code) {
  const std::lock_guard lock(mutex_);
  codes_.erase(code);
}

std::set<std::string> ClosedEvents::list() const {
  const std::lock_guard lock(mutex_);
  return codes_;
}

EventKeeper::EventKeeper(std::unique_ptr<Sql> sql, Parts parts)
    : sql_(std::move(sql)),
      parts_(std::move(parts)),
      thread_("coil-events", std::chrono::milliseconds(500), [this] {
        const std::lock_guard lock(mutex_);
        save_events();
        reopen_abandoned();
      }) {}

void EventKeeper::save_now() try {
  const std::lock_guard lock(mutex_);
  save_events();
} catch (const StoreError& error) {
  log_warning(fmt::format("The events cannot be saved for now. {}", error.what()));
}

void EventKeeper::save_events() {
  const std::vector<RoomRevision> open = parts_.rooms.revisions();
  std::erase_if(written_, [&](const auto& entry) {
    return !std::ranges::binary_search(open, entry.first, {}, &RoomRevision::code);
  });
  for (const RoomRevision& room : open) {
    if (room.is_event) save(room, unix_now());
  }
  for (const std::string& code : parts_.closed.list()) {
    delete_event(*sql_, code);
    parts_.closed.remove(code);
  }
}

void EventKeeper::save(const RoomRevision& room, UnixTime now) {
  const auto written = written_.find(room.code);
  if (written != written_.end() && written->second.revision == room.revision) {
    if (now - written->second.held_at < kHoldSeconds) return;
    written->second.held_at = now;
    if (hold_event(*sql_, room.code, written->second.reopenings, now)) return;
  }
  const std::optional<ExportedRoom> checkpoint = parts_.rooms.checkpoint(room.code);
  if (!checkpoint) return;
  const int reopenings = checkpoint->plan.reopenings;
  if (save_event(*sql_, room.code, reopenings, json_text(to_json(*checkpoint)), now)) {
    written_[room.code] = {room.revision, reopenings, now};
  } else {
    log_warning("Another node has reopened an event while this one was cut off. It goes on there.");
    parts_.rooms.release(room.code, true);
  }
}

void EventKeeper::reopen_abandoned() {
  if (!parts_.cluster.is_connected() || parts_.rooms.stopping()) return;
  const UnixTime now = unix_now();
  for (const std::string& code : abandoned_events(*sql_, now - kAbandonedSeconds)) {
    // Its node may have lost only the database.
    if (parts_.room_lookup.find(code)) continue;
    const auto claimed = claim_event(*sql_, code, now - kAbandonedSeconds, now);
    if (!claimed) continue;
    auto room = from_json<ExportedRoom>(parse_json(claimed->saved));
    room.plan.reopenings = claimed->reopenings;
    if (!parts_.rooms.import_room(std::move(room), parts_.players)) continue;
    log_info("Reopened an event whose node has gone.");
    parts_.on_reopened();
  }
}

}  // namespace coil::server
