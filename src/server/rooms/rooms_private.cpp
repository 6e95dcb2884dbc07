// Opens, changes and closes private rooms.
#include "server/base/log.hpp"
#include "server/base/secrets.hpp"
#include "server/rooms/rooms.hpp"

namespace coil::server {

std::variant<NewRoom, Denial> Rooms::open_private(const RoomPlan& plan,
                                                  const net::Address& creator) {
  const std::lock_guard lock(mutex_);
  if (stopping_) return Denial::kStopping;
  const int limit = plan.event ? settings_.events.rooms : settings_.limits.private_rooms;
  if (limit == 0) return Denial::kRoomsOff;
  if ((plan.event ? count_events() : count_guests_rooms()) >= limit) return Denial::kTooManyRooms;
  Quota::Ticket ticket = creators_.take(creator);
  if (!ticket) return Denial::kTooManyOwnRooms;
  RoomThread* thread = lightest_thread(&RoomThread::busy);
  if (thread == nullptr) return Denial::kBusy;
  const Choice opened =
      open(*thread, {.owner_key = random_token(), .creator = creator, .plan = plan});
  if (const Denial* denial = std::get_if<Denial>(&opened)) return *denial;
  auto& [code, listing] = *std::get<Listings::iterator>(opened);
  listing.creator_ticket = std::move(ticket);
  return NewRoom{code, listing.owner_key};
}

bool Rooms::is_owner_key(std::string_view code, std::string_view key) const {
  const std::lock_guard lock(mutex_);
  const auto entry = listings_.find(code);
  return entry != listings_.end() && matches_secret(key, entry->second.owner_key);
}

bool Rooms::change_plan(std::string_view code, const std::function<void(RoomPlan&)>& change) {
  const std::lock_guard lock(mutex_);
  const auto entry = listings_.find(code);
  if (entry == listings_.end() || !entry->second.is_private()) return false;
  RoomPlan plan = entry->second.plan;
  change(plan);
  entry->second.plan = std::move(plan);
  send_options(*entry);
  return true;
}

bool Rooms::change_invite_code(std::string_view code) {
  return change_plan(code, [this](RoomPlan& plan) { plan.new_code = unused_code(); });
}

bool Rooms::close(std::string_view code) {
  const std::lock_guard lock(mutex_);
  const auto entry = listings_.find(code);
  if (entry == listings_.end() || !entry->second.is_private()) return false;
  log_info("Closed a private room, as its owner asked.");
  if (entry->second.plan.event) callbacks_.forget_event(entry->first);
  unlist(entry, [](HostedRoom& room) { room.close(engine::CloseReason::kClosed); });
  return true;
}

}  // namespace coil::server
