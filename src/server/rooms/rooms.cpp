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
  if (std::holds_alternative<Denial>(
          open_public(threads_.front(), settings_.public_rooms.offered.modes.front()))) {
    throw StartError("Cannot open a room: no file descriptor is left.");
  }
}

// Someone who has a public seat tries its room first, in case they have abandoned that seat. A seat
// that is in use is replaced only if no room has another.
void Rooms::reserve(const SeatRequest& request, const OnSeat& on_seat) {
  const std::string own = request.room.empty() ? public_room_of(request.person, request.mode) : "";
  if (own.empty()) return try_in_turn({request}, on_seat);
  std::deque tries(3, request);
  tries.front().room = tries.back().room = own;
  tries.front().may_go_elsewhere = true;
  try_in_turn(std::move(tries), on_seat);
}

std::string Rooms::public_room_of(const Person& person, match::ModeIndex mode) const {
  for (const Participant& seat : callbacks_.presence.seats_of(person)) {
    const auto room = find(seat.room);
    if (room && !room->is_private && room->plan.mode_index() == mode) return seat.room;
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
  const Choice choice = request.room.empty() ? choose_public(request.mode) : choose_named(request);
  if (const Denial* denial = std::get_if<Denial>(&choice)) return *denial;

  auto& [code, listing] = *std::get<Listings::iterator>(choice);
  request.room = code;
  const match::AccountId account = request.guest.account;
  request.guest.owner = matches_secret(request.owner_key, listing.owner_key) ||
                        (account != 0 && account == listing.plan.owner_account);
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
  for (const auto& entry : listings_) {
    send_options(entry);
  }
}

room::RoomOptions Rooms::options_of(const std::string& code, const Listing& listing) const {
  return listing.is_private() ? private_options(listing.plan, settings_, code, listing.owner_key)
                              : public_options(listing.plan, settings_);
}

void Rooms::send_options(const Listings::value_type& entry) {
  const room::RoomOptions options = options_of(entry.first, entry.second);
  entry.second.thread->post([code = entry.first, options](RoomThread::HostedRooms& rooms) {
    rooms.at(code).edit([&](room::Room& room) { room.change_options(options); });
  });
}

std::optional<RoomSummary> Rooms::find(std::string_view name) const {
  const std::lock_guard lock(mutex_);
  const auto listing = find_named(name);
  if (listing == listings_.end()) return std::nullopt;
  return summary_of(*listing);
}

Rooms::Listings::const_iterator Rooms::find_named(std::string_view name) const {
  const auto by_code = listings_.find(name);
  if (by_code != listings_.end() || name.empty()) return by_code;
  return std::ranges::find_if(listings_, [&](const auto& entry) {
    return name == entry.second.plan.new_code || name == entry.second.projector_key;
  });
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
         count_guests_rooms() < settings_.limits.private_rooms;
}

RoomSummary Rooms::summary_of(const Listings::value_type& entry) const {
  const auto& [code, listing] = entry;
  return {code,
          node_,
          listing.is_private(),
          listing.status->players(),
          listing.plan.seats,
          listing.status->taken(),
          listing.thread->overloaded(),
          listing.plan,
          listing.projector_key};
}

void Rooms::stop() {
  stopping_ = true;
  std::ranges::for_each(threads_, &RoomThread::stop);
  std::ranges::for_each(threads_, &RoomThread::join);
}

Rooms::Choice Rooms::choose_public(match::ModeIndex mode) {
  auto fullest = listings_.end();
  auto spare = listings_.end();
  int most = -1;
  for (auto entry = listings_.begin(); entry != listings_.end(); ++entry) {
    const Listing& listing = entry->second;
    if (listing.is_private() || listing.thread->overloaded()) continue;
    if (listing.plan.mode_index() != mode) {
      if (listing.status->empty()) spare = entry;
      continue;
    }
    const int taken = listing.status->taken();
    if (taken <= most || taken >= listing.plan.seats) continue;
    fullest = entry;
    most = taken;
  }
  if (fullest != listings_.end()) return fullest;
  // An empty room of another mode makes way.
  if (count_public() >= settings_.limits.rooms && spare != listings_.end()) remove_empty(spare);
  RoomThread* thread = lightest_thread();
  if (thread != nullptr && count_public() < settings_.limits.rooms)
    return open_public(*thread, mode);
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

int Rooms::count_events() const {
  return static_cast<int>(
      std::ranges::count_if(listings_, [](const auto& entry) { return entry.second.plan.event; }));
}

std::string Rooms::unused_code() const {
  while (true) {
    std::string code = random_code(kRoomCodeLength);
    if (find_named(code) == listings_.end() && !callbacks_.is_taken_elsewhere(code)) return code;
  }
}

Rooms::Choice Rooms::open_public(RoomThread& thread, match::ModeIndex mode) {
  return open(thread, {.plan = {.mode = std::string(match::kModeKeys[mode])}});
}

Rooms::Choice Rooms::open(RoomThread& thread, ExportedRoom room, Quota* players) {
  if (!room.is_private()) room.plan = {.seats = settings_.room.seats, .mode = room.plan.mode};
  // Made here, where running out of descriptors can still be answered with a refusal.
  const auto poller = std::make_shared<std::optional<net::Poller>>(net::Poller::try_open());
  if (!*poller) {
    open_warning_.log("Cannot open a room for now: no file descriptor is left.");
    return Denial::kBusy;
  }
  if (room.code.empty()) room.code = unused_code();
  const std::string code = room.code;
  const auto status = std::make_shared<RoomStatus>();
  // Its people count from now, so that the next room is placed with them in mind.
  const int people = static_cast<int>(room.people.size());
  status->update(people, people, people);
  Listing listing{&thread, room.plan, status, room.owner_key, room.creator};
  if (room.is_private()) listing.projector_key = projector_key_of(room.owner_key);
  const room::RoomOptions options = options_of(code, listing);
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
    std::chrono::seconds wait(listing.is_private() ? limits.empty_private_seconds
                                                   : limits.empty_public_seconds);
    if (listing.plan.event) wait = std::chrono::days(settings_.events.days);
    const bool is_last_public = !listing.is_private() && count_public() == 1;
    if (now >= *listing.empty_since + wait && !is_last_public) remove_empty(entry);
  }
}

void Rooms::remove_empty(Listings::iterator entry) {
  const auto& [code, listing] = *entry;
  log_info(fmt::format("Closed {}, which was empty.", name_for_log(code, listing.is_private())));
  if (listing.plan.event) callbacks_.forget_event(code);
  unlist(entry, [](HostedRoom& room) { room.close(); });
}

// Jobs run in order, and with the listing gone no later one names this room.
void Rooms::unlist(Listings::iterator entry, std::function<void(HostedRoom&)> last_step) {
  entry->second.thread->post(
      [code = entry->first, last_step = std::move(last_step)](RoomThread::HostedRooms& rooms) {
        auto room = rooms.extract(code);
        last_step(room.mapped());
        // It stays under another key, in case the code comes back first.
        room.mapped().unlisted = true;
        room.key() = random_token();
        rooms.insert(std::move(room));
      });
  listings_.erase(entry);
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
