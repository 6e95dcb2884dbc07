#include "server/rooms/rooms.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "server/base/cores.hpp"
#include "server/base/secrets.hpp"
#include "server/base/start_error.hpp"

namespace coil::server {
namespace {

constexpr auto kClosingInterval = std::chrono::seconds(1);

// That makes ten billion codes.
constexpr std::size_t kRoomCodeLength = 7;

}  // namespace

Rooms::Rooms(Settings settings, std::string node, Metrics& metrics, RoomCallbacks callbacks)
    : settings_(std::move(settings)),
      node_(std::move(node)),
      callbacks_(std::move(callbacks)),
      creators_(std::numeric_limits<int>::max(), settings_.limits.private_rooms_per_address) {
  callbacks_.supersede = std::bind_front(&Rooms::supersede, this);
  callbacks_.replace = std::bind_front(&Rooms::replace, this);
  const int cores = settings_.threads == 0 ? usable_cores() : settings_.threads;
  const int threads = std::min(cores, settings_.limits.rooms + settings_.limits.private_rooms);
  for (int i = 0; i < threads; ++i) {
    threads_.emplace_back(settings_.room.rules.tick_rate, cores, metrics);
  }
  closer_.emplace("coil-closer", kClosingInterval, [this] {
    const std::lock_guard lock(mutex_);
    if (!stopping_) close_empty(Clock::now());
  });
}

void Rooms::ensure_public_room() {
  const std::lock_guard lock(mutex_);
  if (count_public() > 0) return;
  if (std::holds_alternative<Denial>(open(threads_.front()))) {
    throw StartError("Cannot open a room: no file descriptor is left.");
  }
}

// Someone who has a public seat tries its room first, in case they have abandoned that seat. A seat
// that is in use is replaced only if no room has another.
void Rooms::reserve(const SeatRequest& request, const OnSeat& on_seat) {
  const std::string own = request.room.empty() ? public_room_of(request.person) : "";
  if (own.empty()) return try_in_turn({request}, on_seat);
  std::deque tries(3, request);
  tries.front().room = tries.back().room = own;
  tries.front().may_go_elsewhere = true;
  try_in_turn(std::move(tries), on_seat);
}

std::string Rooms::public_room_of(const Person& person) const {
  for (const Participant& seat : callbacks_.presence.seats_of(person)) {
    if (const auto room = find(seat.room); room && !room->is_private) return seat.room;
  }
  return {};
}

void Rooms::try_in_turn(std::deque<SeatRequest> requests, const OnSeat& on_seat) {
  SeatRequest first = std::move(requests.front());
  requests.pop_front();
  const OnSeat on_outcome = [this, rest = std::move(requests),
                             on_seat](const SeatOutcome& outcome) {
    const bool done = rest.empty() || std::holds_alternative<Reservation>(outcome);
    done ? on_seat(outcome) : try_in_turn(rest, on_seat);
  };
  if (const auto denial = send_to_room(std::move(first), on_outcome)) on_outcome(*denial);
}

std::optional<Denial> Rooms::send_to_room(SeatRequest request, const OnSeat& on_seat) {
  const std::lock_guard lock(mutex_);
  if (stopping_) return Denial::kStopping;
  const Choice choice = request.room.empty() ? choose_public() : choose_named(request);
  if (const Denial* denial = std::get_if<Denial>(&choice)) return *denial;

  auto& [code, listing] = *std::get<Listings::iterator>(choice);
  request.room = code;
  request.guest.owner = matches_secret(request.owner_key, listing.owner_key);
  // Rooms close under this lock too, so this one cannot while the request is on its way.
  listing.status->begin_request();
  listing.empty_since.reset();
  const bool posted =
      listing.thread->post([request = std::move(request), on_seat](RoomThread::HostedRooms& rooms) {
        on_seat(rooms.at(request.room).reserve(request));
      });
  return posted ? std::nullopt : std::optional(Denial::kStopping);
}

void Rooms::admit(std::string_view room, IncomingSocket incoming) {
  const std::lock_guard lock(mutex_);
  if (stopping_) return;
  auto listing = listings_.find(room);
  // A browser does not tell its page why a socket was refused. So the socket of a room that has
  // closed goes to any room, which answers that it knows no such seat. That also hides which codes
  // exist.
  if (listing == listings_.end()) {
    listing = listings_.begin();
  }
  if (listing == listings_.end()) return;
  listing->second.thread->post(
      [code = listing->first, shared = std::make_shared<IncomingSocket>(std::move(incoming))](
          RoomThread::HostedRooms& rooms) { rooms.at(code).admit(std::move(*shared)); });
}

bool Rooms::in_room(std::string_view code, std::function<void(HostedRoom&)> job) {
  const std::lock_guard lock(mutex_);
  const auto listing = listings_.find(code);
  return listing != listings_.end() &&
         listing->second.thread->post([name = listing->first, job = std::move(job)](
                                          RoomThread::HostedRooms& rooms) { job(rooms.at(name)); });
}

void Rooms::edit(std::string_view code, std::function<void(room::Room&)> change) {
  in_room(code, [change = std::move(change)](HostedRoom& room) { room.edit(change); });
}

void Rooms::edit_all(const std::function<void(room::Room&)>& change) {
  for (RoomThread& thread : threads_) {
    thread.post([change](RoomThread::HostedRooms& rooms) {
      for (auto& [code, hosted] : rooms) {
        hosted.edit(change);
      }
    });
  }
}

void Rooms::apply_settings(const Settings& settings) {
  const std::lock_guard lock(mutex_);
  settings_ = settings;
  edit_all([options = settings.room](room::Room& room) { room.change_options(options); });
}

std::variant<NewRoom, Denial> Rooms::open_private(const RoomPlan& plan,
                                                  const net::Address& creator) {
  const std::lock_guard lock(mutex_);
  if (stopping_) return Denial::kStopping;
  if (settings_.limits.private_rooms == 0) return Denial::kRoomsOff;
  if (std::ssize(listings_) - count_public() >= settings_.limits.private_rooms) {
    return Denial::kTooManyRooms;
  }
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

std::optional<RoomSummary> Rooms::find(std::string_view code) const {
  const std::lock_guard lock(mutex_);
  const auto listing = listings_.find(code);
  if (listing == listings_.end()) return std::nullopt;
  return summary_of(*listing);
}

std::vector<RoomSummary> Rooms::list() const {
  const std::lock_guard lock(mutex_);
  std::vector<RoomSummary> rooms;
  for (const auto& entry : listings_) {
    rooms.push_back(summary_of(entry));
  }
  std::ranges::stable_sort(rooms, std::greater(), &RoomSummary::players);
  return rooms;
}

bool Rooms::has_space() {
  const std::lock_guard lock(mutex_);
  return lightest_thread() != nullptr && count_public() < settings_.limits.rooms;
}

bool Rooms::has_space_for_private() {
  const std::lock_guard lock(mutex_);
  return !stopping_ && lightest_thread(&RoomThread::busy) != nullptr &&
         std::ssize(listings_) - count_public() < settings_.limits.private_rooms;
}

RoomSummary Rooms::summary_of(const Listings::value_type& entry) const {
  const auto& [code, listing] = entry;
  return {code,
          node_,
          listing.is_private(),
          listing.status->players(),
          listing.plan.seats,
          listing.status->taken(),
          listing.thread->overloaded()};
}

void Rooms::stop() {
  stopping_ = true;
  std::ranges::for_each(threads_, &RoomThread::stop);
  std::ranges::for_each(threads_, &RoomThread::join);
}

Rooms::Choice Rooms::choose_public() {
  auto fullest = listings_.end();
  int most = -1;
  for (auto entry = listings_.begin(); entry != listings_.end(); ++entry) {
    const Listing& listing = entry->second;
    if (listing.is_private() || listing.thread->overloaded()) continue;
    const int taken = listing.status->taken();
    if (taken <= most || taken >= listing.plan.seats) continue;
    fullest = entry;
    most = taken;
  }
  if (fullest != listings_.end()) return fullest;

  RoomThread* thread = lightest_thread();
  if (thread != nullptr && count_public() < settings_.limits.rooms) {
    return open(*thread);
  }
  return std::ranges::any_of(threads_, &RoomThread::overloaded) ? Denial::kBusy
                                                                : Denial::kServerFull;
}

Rooms::Choice Rooms::choose_named(const SeatRequest& request) {
  const auto listing = listings_.find(request.room);
  if (listing == listings_.end()) return Denial::kNoSuchRoom;
  const bool adds_load =
      !request.guest.ghost && !callbacks_.presence.has_seat_in(request.room, request.person);
  if (adds_load && listing->second.thread->overloaded()) return Denial::kBusy;
  return listing;
}

RoomThread* Rooms::lightest_thread(bool (RoomThread::*is_unfit)() const) {
  // An empty room counts as 1, or all rooms that wait for their players would be on one thread.
  std::map<const RoomThread*, int> load;
  for (const auto& [code, listing] : listings_) {
    load[listing.thread] += 1 + listing.status->taken();
  }
  RoomThread* lightest = nullptr;
  for (RoomThread& thread : threads_) {
    if ((thread.*is_unfit)()) continue;
    if (lightest == nullptr || load[&thread] < load[lightest]) lightest = &thread;
  }
  return lightest;
}

int Rooms::count_public() const {
  return static_cast<int>(std::ranges::count_if(
      listings_, [](const auto& entry) { return !entry.second.is_private(); }));
}

Rooms::Choice Rooms::open(RoomThread& thread, ExportedRoom room, Quota* players) {
  if (!room.is_private()) room.plan = {settings_.room.seats};
  const RoomPlan& plan = room.plan;
  room::RoomOptions options = settings_.room;
  options.seats = plan.seats;
  if (room.is_private()) {
    options.watching_seats = kPrivateWatchingSeats;
    options.bots = plan.bots;
    options.bots_stay = true;
    options.bot_mix = plan.bot_mix;
    options.party = true;
  }
  // Made here, where running out of descriptors can still be answered with a refusal.
  const auto poller = std::make_shared<std::optional<net::Poller>>(net::Poller::try_open());
  if (!*poller) {
    open_warning_.log("Cannot open a room for now: no file descriptor is left.");
    return Denial::kBusy;
  }
  std::string code = room.code;
  while (code.empty()) {
    code = random_code(kRoomCodeLength);
    if (listings_.contains(code) || callbacks_.is_taken_elsewhere(code)) code.clear();
  }
  room.code = code;
  const auto status = std::make_shared<RoomStatus>();
  // Its people count from now, so that the next room is placed with them in mind.
  const int people = static_cast<int>(room.people.size());
  status->update(people, people, people);
  Listing listing{&thread, plan, status, room.owner_key, room.creator};
  thread.post([this, options, players, status, poller,
               room = std::move(room)](RoomThread::HostedRooms& rooms) {
    rooms.try_emplace(room.code, options, room, players, status, std::move(**poller), callbacks_);
  });
  log_info(fmt::format("Opened {}.", name_for_log(code, options.party)));
  return listings_.emplace(code, std::move(listing)).first;
}

void Rooms::close_empty(Clock::time_point now) {
  const Limits& limits = settings_.limits;
  for (auto next = listings_.begin(); next != listings_.end();) {
    const auto entry = next++;
    Listing& listing = entry->second;
    if (!listing.status->empty()) continue;
    if (!listing.empty_since) listing.empty_since = now;
    const std::chrono::seconds wait(listing.is_private() ? limits.empty_private_seconds
                                                         : limits.empty_public_seconds);
    if (now < *listing.empty_since + wait || (!listing.is_private() && count_public() == 1))
      continue;

    // Jobs run in order, and with the listing gone no later one names this room.
    listing.thread->post(
        [code = entry->first](RoomThread::HostedRooms& rooms) { rooms.erase(code); });
    log_info(fmt::format("Closed {}, which was empty.",
                         name_for_log(entry->first, listing.is_private())));
    listings_.erase(entry);
  }
}

std::string name_for_log(const std::string& code, bool is_private) {
  return is_private ? "a private room" : "public room " + code;
}

// Finds the seat by its number, because another browser of the account may have given it a new
// token meanwhile.
void Rooms::replace(const Participant& seat) {
  edit(seat.room, [member = seat.member](room::Room& room) {
    const auto seats = room.seats();
    const auto found = std::ranges::find(seats, member, &room::Seat::member);
    if (found != seats.end())
      room.dismiss(std::string(found->guest.token), engine::CloseReason::kReplaced);
  });
}

void Rooms::supersede(const Participant& seat) {
  edit(seat.room, [token = seat.token](room::Room& room) {
    const room::Seat* earlier = room.seat_of(token);
    if (earlier != nullptr && earlier->snake) room.dismiss(token, engine::CloseReason::kReplaced);
  });
}

}  // namespace coil::server
