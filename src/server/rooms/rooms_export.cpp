// Exports and imports rooms, for a restart or a move to another node.
#include <algorithm>

#include "server/base/secrets.hpp"
#include "server/rooms/rooms.hpp"

namespace coil::server {

void Rooms::start_draining() {
  const std::lock_guard lock(mutex_);
  stopping_ = true;
}

std::optional<ExportedRoom> Rooms::export_room(const std::string& code) {
  return finish_export(code, ask(code, [](HostedRoom& room) { return room.pause_and_export(); }));
}

std::optional<ExportedRoom> Rooms::checkpoint(const std::string& code) {
  return finish_export(code, ask(code, [](HostedRoom& room) { return room.checkpoint(); }));
}

std::vector<ExportedRoom> Rooms::export_and_close_all() {
  start_draining();
  // All are asked before any is waited for, so that the threads work at the same time.
  std::map<std::string, PendingExport> pending;
  for (const RoomSummary& summary : list()) {
    pending[summary.code] = ask(summary.code, [](HostedRoom& room) {
      std::optional<ExportedRoom> exported = room.pause_and_export();
      room.stop();
      return exported;
    });
  }
  std::vector<ExportedRoom> all;
  for (auto& [code, answer] : pending) {
    if (auto room = finish_export(code, std::move(answer))) all.push_back(std::move(*room));
  }
  return all;
}

// Waits for the room's thread, and adds what only the listing knows.
std::optional<ExportedRoom> Rooms::finish_export(const std::string& code, PendingExport pending) {
  if (!pending.valid()) return std::nullopt;
  std::optional<ExportedRoom> room = pending.get();
  const std::lock_guard lock(mutex_);
  const auto found = listings_.find(code);
  if (!room || found == listings_.end()) return std::nullopt;
  const Listing& listing = found->second;
  room->code = code;
  room->owner_key = listing.owner_key;
  room->creator = listing.creator;
  room->plan = listing.plan;
  if (listing.empty_since) {
    room->empty_seconds =
        static_cast<int>((Clock::now() - *listing.empty_since) / std::chrono::seconds(1));
  }
  return room;
}

std::vector<RoomRevision> Rooms::revisions() const {
  const std::lock_guard lock(mutex_);
  std::vector<RoomRevision> all;
  all.reserve(listings_.size());
  for (const auto& [code, listing] : listings_) {
    all.push_back({code, listing.is_private(), listing.plan.event, listing.status->taken(),
                   listing.status->revision()});
  }
  return all;
}

void Rooms::release(const std::string& code, bool adopted) {
  const std::lock_guard lock(mutex_);
  const auto listing = listings_.find(code);
  if (listing == listings_.end()) return;
  unlist(listing, [adopted](HostedRoom& room) { adopted ? room.hand_over() : room.stop(); });
}

bool Rooms::import_room(ExportedRoom room, Quota& players) {
  const std::lock_guard lock(mutex_);
  if (stopping_ || room.code.empty() || listings_.contains(room.code)) return false;
  // The version that exported it may have had other limits.
  RoomPlan& plan = room.plan;
  plan.seats = std::clamp<int>(plan.seats, protocol::kMinPrivateSeats,
                               plan.event ? protocol::kMaxEventSeats : protocol::kMaxPrivateSeats);
  plan.bots = std::clamp<int>(plan.bots, 0, protocol::kMaxPrivateBots);
  const std::chrono::seconds empty_for(room.empty_seconds);

  RoomThread* lightest = lightest_thread();
  const Choice opened =
      open(lightest != nullptr ? *lightest : threads_.front(), std::move(room), &players);
  if (std::holds_alternative<Denial>(opened)) return false;
  Listing& listing = std::get<Listings::iterator>(opened)->second;
  if (listing.is_private()) listing.creator_ticket = creators_.take(listing.creator);
  if (empty_for.count() > 0) listing.empty_since = Clock::now() - empty_for;
  return true;
}

}  // namespace coil::server
