#include "server/rooms/hosted_room.hpp"

#include <algorithm>

#include "server/base/secrets.hpp"

namespace coil::server {
namespace {

using engine::CloseReason;

// How long a closed socket waits for its peer to take the close frame and hang up.
constexpr auto kLinger = std::chrono::seconds(2);
// It is shorter at a stop, where one silent peer would lengthen the pause for everyone.
constexpr auto kLingerAtStop = std::chrono::milliseconds(500);
// A running round's clock and scores change all the time, so they are saved at this interval.
constexpr auto kRoundCheckpointInterval = std::chrono::seconds(10);

}  // namespace

HostedRoom::HostedRoom(const room::RoomOptions& options, const ExportedRoom& source, Quota* players,
                       std::shared_ptr<RoomStatus> status, net::Poller poller,
                       const RoomCallbacks& callbacks)
    : room_(options, random_number(), source.saved),
      sockets_(room_, std::move(poller)),
      status_(std::move(status)),
      callbacks_(callbacks),
      bot_slowdown_(room_.world().bot_slowdown),
      room_revision_(room_.revision()) {
  for (const room::Seat& seat : room_.seats()) {
    const std::string& token = seat.guest.token;
    const auto known = source.people.find(token);
    // Without its login, an account's seat is freed as logged out.
    const Person person = known != source.people.end()
                              ? known->second
                              : Person{seat.guest.identity, seat.guest.account};
    // A seat is kept even if its address is over the limit, and then has no ticket.
    register_seat(
        source.code, token, person,
        counts_against_address(seat.guest) ? players->take(person.address) : Quota::Ticket());
  }
  publish_changes();
}

SeatOutcome HostedRoom::reserve(const SeatRequest& request) {
  SeatOutcome outcome = find_seat(request);
  publish_changes();
  status_->end_request();
  return outcome;
}

// No limit applies to someone who replaces a seat of their own, because they add no seat.
SeatOutcome HostedRoom::find_seat(const SeatRequest& request) {
  const room::Guest& guest = request.guest;
  const room::Admission admission = admission_of(room_.state(), guest);
  if (admission == room::Admission::kKicked) return Denial::kKicked;
  if (admission == room::Admission::kNoBots) return Denial::kNoBots;
  if (const room::Seat* own = abandoned_seat_of(room_.state(), guest))
    return reclaim_seat(*own, request);

  if (admission == room::Admission::kLocked) return Denial::kLocked;
  Quota::Ticket ticket;
  if (counts_against_address(guest)) ticket = request.players->take(request.person.address);
  const bool over_limit = !ticket && counts_against_address(guest);
  if (over_limit || (admission != room::Admission::kReserved && !request.may_go_elsewhere)) {
    if (const room::Seat* own = replaceable_seat_of(room_.state(), guest)) {
      return reclaim_seat(*own, request);
    }
  }
  if (admission == room::Admission::kFull) return Denial::kRoomFull;
  if (over_limit) {
    ticket = ticket_of_another_seat(request.person);
    if (!ticket) return Denial::kAddressFull;
  }
  room_.reserve(guest, admission);
  return register_seat(request.room, guest.token, request.person, std::move(ticket));
}

// A whole school may come to an event from one address. The event's own seats are its limit.
bool HostedRoom::counts_against_address(const room::Guest& guest) const {
  return !guest.ghost && !room_.state().options.info.event;
}

Reservation HostedRoom::reclaim_seat(const room::Seat& own, const SeatRequest& request) {
  const auto former = registrations_.extract(own.guest.token);
  Quota::Ticket ticket = callbacks_.presence.take_ticket(former.mapped().participant());
  const room::Seat& seat = room_.reclaim(own, request.guest);
  const std::string& token = seat.guest.token;
  Reservation reservation = register_seat(request.room, token, request.person, std::move(ticket));
  if (seat.snake && seat.guest.account != 0)
    callbacks_.presence.start_playing(registrations_.at(token));
  return reservation;
}

// Frees a seat that the person has elsewhere, and returns its ticket.
Quota::Ticket HostedRoom::ticket_of_another_seat(const Person& person) {
  for (const Participant& seat : callbacks_.presence.seats_of(person)) {
    if (Quota::Ticket ticket = callbacks_.presence.take_ticket(seat)) {
      callbacks_.replace(seat);
      return ticket;
    }
  }
  return {};
}

Reservation HostedRoom::register_seat(const std::string& room, const std::string& token,
                                      const Person& person, Quota::Ticket ticket) {
  const room::Seat& seat = *room_.seat_of(token);
  registrations_.try_emplace(token, callbacks_.presence,
                             Participant{person, room, token, match::Badge::of(seat.guest.profile),
                                         seat.member, seat.guest.ghost, seat.pending, seat.team},
                             std::move(ticket));
  return {room, token, seat.guest.profile.name, seat.pending};
}

void HostedRoom::edit(const std::function<void(room::Room&)>& change) {
  change(room_);
  publish_changes();
  publish_revision(true);
}

std::optional<replay::Clip> HostedRoom::clip_for(const room::Seat& seat) {
  std::optional<replay::Clip> clip = room_.clip_for(seat);
  publish_changes();
  return clip;
}

void HostedRoom::after_commands(std::function<void(const room::Room&)> then) {
  waiting_.push_back(std::move(then));
  if (in_play() && !room_.stands_still() && !room_.state().commands.empty()) return;
  apply_commands();
  call_waiting();
}

// An empty room does not tick, so a command such as to drop a score would wait for ever.
void HostedRoom::apply_commands() {
  if (stopping_ || room_.state().commands.empty()) return;
  room_.apply_commands();
  publish_changes();
}

void HostedRoom::call_waiting() {
  for (const auto& then : std::exchange(waiting_, {})) {
    then(room_);
  }
}

void HostedRoom::step(Clock::time_point now, const LoadShedder& shedder, TickResources& resources) {
  engine::Workers* workers =
      resources.workers_for(std::max(sockets_.size(), room_.world().snakes.size()));
  stopwatch_.reset();
  stopwatch_.resume();
  sockets_.read(resources, workers);
  stopwatch_.finished("reading");
  room_.set_send_interval(shedder.send_interval());
  if (in_play()) {
    if (std::exchange(bot_slowdown_, shedder.bot_slowdown()) != shedder.bot_slowdown()) {
      room_.submit(match::SetBotSlowdown{bot_slowdown_});
    }
    room_.tick(&stopwatch_, workers);
  } else {
    apply_commands();
  }
  // Before the frames go, because a page that hears of its team asks at once for that team's chat.
  publish_changes();
  call_waiting();
  sockets_.update_bots();
  sockets_.flush(resources, workers, now, stopping_ ? kLingerAtStop : kLinger);
  stopwatch_.finished("sending");
  if (room_.match().round().phase != match::RoundPhase::kFreePlay &&
      now >= next_round_checkpoint_) {
    next_round_checkpoint_ = now + kRoundCheckpointInterval;
    publish_revision(true);
  }
  counters_ = room_.take_counters();
  history_.count_tick(stopwatch_, counters_);
}

void HostedRoom::stop(CloseReason reason) {
  stopping_ = true;
  room_.close(reason);
  publish_changes();
  call_waiting();
}

void HostedRoom::close(CloseReason reason) {
  if (room_.match().round().is_running()) room_.submit(match::EndRound{.ends_series = true});
  apply_commands();
  stop(reason);
}

std::optional<ExportedRoom> HostedRoom::pause_and_export() {
  if (std::exchange(stopping_, true)) return std::nullopt;
  room::SavedRoom saved = room_.save();
  publish_changes();
  call_waiting();
  return with_people(std::move(saved));
}

std::optional<ExportedRoom> HostedRoom::checkpoint() {
  if (stopping_) return std::nullopt;
  if (!in_play()) apply_commands();
  return with_people(room_.checkpoint());
}

ExportedRoom HostedRoom::with_people(room::SavedRoom saved) const {
  ExportedRoom exported{.saved = std::move(saved)};
  for (const auto& [token, registration] : registrations_) {
    exported.people[token] = registration.participant().person;
  }
  return exported;
}

void HostedRoom::hand_over() {
  room_.hand_over(CloseReason::kMoved);
  publish_changes();
}

void HostedRoom::publish_changes() {
  room::RoomEvents events = room_.take_events();
  for (const auto& [token, offence] : events.offenders) {
    callbacks_.report_offence(registrations_.at(token).participant(), offence);
  }
  if (registrations_.size() != room_.seats().size()) {
    std::erase_if(registrations_,
                  [&](const auto& seat) { return room_.seat_of(seat.first) == nullptr; });
  }
  status_->update(static_cast<int>(registrations_.size()), room_.people(), room_.players());
  std::ranges::for_each(events.results, std::cref(callbacks_.record));
  for (replay::RecordedBlock& recorded : events.round_blocks) {
    if (recorded.place->block == 0) recording_secret_ = random_token();
    callbacks_.record_block(room_.state().options.info, recording_secret_, std::move(recorded));
  }
  for (const room::RoundResult& round : events.rounds) {
    callbacks_.record_round(room_.state().options.info, round);
  }
  for (const std::string& token : events.regrouped) {
    const auto registration = registrations_.find(token);
    const room::Seat* seat = room_.seat_of(token);
    if (registration == registrations_.end() || seat == nullptr) continue;
    callbacks_.presence.regroup(registration->second, seat->pending, seat->team);
  }
  for (const std::string& token : events.births) {
    Presence::Registration& seat = registrations_.at(token);
    if (const auto earlier = callbacks_.presence.start_playing(seat))
      callbacks_.supersede(*earlier);
    callbacks_.announce_spawn(seat.participant());
  }
  for (const std::string& token : events.ends) {
    const auto seat = registrations_.find(token);
    if (seat != registrations_.end()) callbacks_.presence.stop_playing(seat->second);
  }
  publish_revision(std::exchange(room_revision_, room_.revision()) != room_.revision());
}

// A change reaches the match only on the next tick, so it is published again after that tick.
void HostedRoom::publish_revision(bool changed) {
  const bool commands_wait = !room_.state().commands.empty();
  if (changed || (change_awaits_tick_ && !commands_wait)) status_->count_change();
  change_awaits_tick_ = commands_wait && (changed || change_awaits_tick_);
}

}  // namespace coil::server
