#include "server/rooms/rooms.hpp"

#include <fmt/core.h>
#include <sched.h>

#include "server/secrets.hpp"

namespace coil::server {
namespace {

// Without the letters and digits that are mistaken for one another, or vowels to spell words with.
std::string random_room_code() {
  constexpr std::string_view kSymbols = "bcdfghjkmnpqrstvwxz23456789";
  std::string code(8, ' ');
  for (char& symbol : code) {
    symbol = kSymbols[random_number() % kSymbols.size()];
  }
  return code;
}

// Not all that the machine has: taskset and containers may allow fewer.
int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

Rooms::Rooms(const Settings& settings, Metrics& metrics) : settings_(settings) {
  const int threads =
      std::min(settings.threads == 0 ? usable_cores() : settings.threads, settings.limits.rooms);
  for (int i = 0; i < threads; ++i) {
    threads_.emplace_back(settings.room.rules.tick_rate, metrics);
  }
  open(threads_.front());
}

void Rooms::reserve(const SeatRequest& request, const OnSeat& on_seat) {
  const std::lock_guard lock(mutex_);
  auto listing = fullest_with_a_seat();
  if (listing == listings_.end()) {
    RoomThread* thread = lightest_thread();
    if (thread == nullptr || std::ssize(listings_) >= settings_.limits.rooms) {
      const bool busy = std::ranges::any_of(threads_, &RoomThread::overloaded);
      return on_seat(busy ? SeatOutcome::kBusy : SeatOutcome::kFull, {});
    }
    listing = open(*thread);
  }
  const std::string& code = listing->first;
  listing->second.seats->promise();
  const bool posted = listing->second.thread->post(
      [=](RoomThread::HostedRooms& rooms) { on_seat(rooms.at(code).reserve(request), code); });
  if (!posted) on_seat(SeatOutcome::kStopping, {});
}

void Rooms::admit(std::string_view room, Arrival arrival) {
  const std::lock_guard lock(mutex_);
  auto listing = listings_.find(room);
  // A browser does not tell its page why a socket was refused. Any room will say that it knows no
  // such seat, which is what a page that comes back after a restart needs to hear.
  if (listing == listings_.end()) listing = listings_.begin();
  listing->second.thread->post(
      [code = listing->first, shared = std::make_shared<Arrival>(std::move(arrival))](
          RoomThread::HostedRooms& rooms) { rooms.at(code).admit(std::move(*shared)); });
}

void Rooms::stop() {
  stopping_ = true;
  std::ranges::for_each(threads_, &RoomThread::stop);
  std::ranges::for_each(threads_, &RoomThread::join);
}

Rooms::Listings::iterator Rooms::fullest_with_a_seat() {
  auto fullest = listings_.end();
  int most = -1;
  for (auto listing = listings_.begin(); listing != listings_.end(); ++listing) {
    const int taken = listing->second.seats->taken();
    if (taken <= most || taken >= settings_.room.seats || listing->second.thread->overloaded())
      continue;
    fullest = listing;
    most = taken;
  }
  return fullest;
}

// Null when all are overloaded.
RoomThread* Rooms::lightest_thread() {
  std::map<const RoomThread*, int> players;
  for (const auto& [code, listing] : listings_) {
    players[listing.thread] += listing.seats->taken();
  }
  RoomThread* lightest = nullptr;
  for (RoomThread& thread : threads_) {
    if (thread.overloaded()) continue;
    if (lightest == nullptr || players[&thread] < players[lightest]) lightest = &thread;
  }
  return lightest;
}

Rooms::Listings::iterator Rooms::open(RoomThread& thread) {
  std::string code;
  do {
    code = random_room_code();
  } while (listings_.contains(code));
  const auto seats = std::make_shared<SeatCount>();
  thread.post([code, seats, options = settings_.room](RoomThread::HostedRooms& rooms) {
    rooms.try_emplace(code, options, random_number(), seats);
  });
  log_info(fmt::format("Opened room {}.", code));
  return listings_.emplace(code, Listing{&thread, seats}).first;
}

}  // namespace coil::server
