// Rooms leaving for other nodes, and arriving from them.
#include "server/base/secrets.hpp"
#include "server/rooms/rooms.hpp"

namespace coil::server {

void Rooms::start_draining() {
  const std::lock_guard lock(mutex_);
  stopping_ = true;
}

std::optional<MovingRoom> Rooms::pack(const std::string& code) {
  auto packing = ask(code, [](HostedRoom& room) { return room.pack(); });
  if (!packing.valid()) return std::nullopt;
  MovingRoom room = packing.get();
  const std::lock_guard lock(mutex_);
  const auto found = listings_.find(code);
  if (found == listings_.end()) return std::nullopt;
  const Listing& listing = found->second;
  room.code = code;
  room.owner_key = listing.owner_key;
  room.creator = listing.creator;
  room.plan = listing.plan;
  return room;
}

void Rooms::give_up(const std::string& code, bool adopted) {
  const std::lock_guard lock(mutex_);
  const auto listing = listings_.extract(code);
  if (!listing) return;
  listing.mapped().thread->post([code, adopted](RoomThread::HostedRooms& rooms) {
    auto room = rooms.extract(code);
    adopted ? room.mapped().send_on() : room.mapped().stop();
    // It stays until its sockets have closed, under another key in case the code comes back first.
    room.mapped().unlisted = true;
    room.key() = random_token();
    rooms.insert(std::move(room));
  });
}

// No limit applies: these people are already playing.
bool Rooms::adopt_room(MovingRoom room, Quota& players) {
  const std::lock_guard lock(mutex_);
  if (stopping_ || listings_.contains(room.code)) return false;
  RoomThread* lightest = lightest_thread();
  RoomThread& thread = lightest != nullptr ? *lightest : threads_.front();
  const Choice opened =
      open(thread, room.plan, room.owner_key, room.code, std::move(room.contents));
  if (std::holds_alternative<Denial>(opened)) return false;

  Listing& listing = std::get<Listings::iterator>(opened)->second;
  listing.creator = room.creator;
  if (listing.is_private()) listing.creator_ticket = creators_.take(room.creator);
  // Counted from now, so that the next room to come is placed with this one in mind.
  const int people = static_cast<int>(room.people.size());
  listing.count->update(people, people, people);
  thread.post([room = std::move(room), &players](RoomThread::HostedRooms& rooms) {
    rooms.at(room.code).unpack(room, players);
  });
  return true;
}

}  // namespace coil::server
