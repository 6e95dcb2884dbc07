#include "server/rooms/hosted_room.hpp"

#include <algorithm>

#include "protocol/client_messages.hpp"

namespace coil::server {
namespace {

using engine::CloseReason;
using State = net::WebSocket::State;

// Several seconds of a player's input, so the burst after a stall is gone in a tick or two.
constexpr std::size_t kMaxReadBytesPerTick = 2048;
constexpr std::size_t kMaxBacklogBytes = 256 * 1024;
// How long a closed socket waits for its peer to take the close frame and hang up.
constexpr auto kLinger = std::chrono::seconds(2);

}  // namespace

struct HostedRoom::Player final : engine::Transport {
  Player(Arrival arrival, net::SocketContext& context)
      : socket(std::move(arrival.socket), context), ticket(std::move(arrival.ticket)) {}

  void send(engine::Bytes message) override { socket.send(message); }
  void close(CloseReason reason) override {
    socket.close(static_cast<std::uint16_t>(reason), engine::key_of(reason));
  }

  net::WebSocket socket;
  room::LinkId link;
  std::optional<Clock::time_point> drop_at;
  Quota::Ticket ticket;
};

HostedRoom::HostedRoom(const room::RoomOptions& options, std::uint64_t seed,
                       const room::SavedRoom& saved, std::shared_ptr<SeatCount> seat_count,
                       net::Poller poller, const RoomCallbacks& callbacks)
    : socket_context_{.role = net::Role::kServer,
                      .max_message_bytes = protocol::kMaxClientPacketBytes,
                      .max_read_bytes = kMaxReadBytesPerTick,
                      .max_backlog_bytes = kMaxBacklogBytes},
      poller_(std::move(poller)),
      room_(options, seed, saved),
      seat_count_(std::move(seat_count)),
      callbacks_(callbacks) {}

HostedRoom::~HostedRoom() = default;

SeatOutcome HostedRoom::reserve(const SeatRequest& request) {
  SeatOutcome outcome = find_seat(request);
  publish_changes();
  seat_count_->keep_promise();
  return outcome;
}

// Whoever replaces a seat of their own is not one more, and so is stopped by no cap.
SeatOutcome HostedRoom::find_seat(const SeatRequest& request) {
  const room::Guest& guest = request.guest;
  const room::Admission admission = admission_of(room_.state(), guest);
  if (admission == room::Admission::kKicked) return Denial::kKicked;
  if (const room::Seat* own = abandoned_seat_of(room_.state(), guest))
    return give_back(*own, request);

  Quota::Ticket ticket;
  if (!guest.ghost) ticket = request.players->take(request.person.address);
  const bool over_limit = !ticket && !guest.ghost;
  if (over_limit || (admission != room::Admission::kReserved && !request.may_go_elsewhere)) {
    if (const room::Seat* own = replaceable_seat_of(room_.state(), guest)) {
      return give_back(*own, request);
    }
  }
  if (admission == room::Admission::kFull) return Denial::kRoomFull;
  if (over_limit) {
    ticket = ticket_of_another_seat(request.person);
    if (!ticket) return Denial::kAddressFull;
  }
  room_.reserve(guest);
  return hold(request.room, guest.token, request.person, std::move(ticket));
}

Reservation HostedRoom::give_back(const room::Seat& own, const SeatRequest& request) {
  const auto former = holds_.extract(own.guest.token);
  Quota::Ticket ticket = callbacks_.presence.take_ticket(former.mapped().participant());
  const room::Seat& seat = room_.reclaim(own, request.guest);
  const std::string& token = seat.guest.token;
  Reservation reservation = hold(request.room, token, request.person, std::move(ticket));
  if (seat.snake && seat.guest.account != 0) callbacks_.presence.start_playing(holds_.at(token));
  return reservation;
}

// That seat is then freed.
Quota::Ticket HostedRoom::ticket_of_another_seat(const Person& person) {
  for (const Participant& seat : callbacks_.presence.seats_of(person)) {
    if (Quota::Ticket ticket = callbacks_.presence.take_ticket(seat)) {
      callbacks_.replace(seat);
      return ticket;
    }
  }
  return {};
}

Reservation HostedRoom::hold(const std::string& room, const std::string& token,
                             const Person& person, Quota::Ticket ticket) {
  const room::Seat& seat = *room_.seat_of(token);
  holds_.try_emplace(token, callbacks_.presence,
                     Participant{person, room, token, match::Badge::of(seat.guest.profile),
                                 seat.member, seat.guest.ghost},
                     std::move(ticket));
  return {room, token, seat.guest.profile.name};
}

void HostedRoom::admit(Arrival arrival) {
  auto player = std::make_unique<Player>(std::move(arrival), socket_context_);
  if (!poller_.watch(player->socket.descriptor(), player.get())) return;
  player->link = room_.connect(*player);
  players_.push_back(std::move(player));
}

void HostedRoom::edit(const std::function<void(room::Room&)>& change) {
  change(room_);
  publish_changes();
}

void HostedRoom::step(Clock::time_point now, int send_interval) {
  stopwatch_.reset();
  stopwatch_.resume();
  for (const epoll_event& event : poller_.sweep(players_.size())) {
    read_from(*static_cast<Player*>(event.data.ptr));
  }
  std::erase_if(players_, [&](const auto& player) { return settle(*player, now); });
  stopwatch_.finished("reading");
  room_.set_send_interval(send_interval);
  if (in_play()) room_.tick(&stopwatch_);
  publish_changes();
  counters_ = room_.take_counters();
  history_.count_tick(stopwatch_, counters_);
}

void HostedRoom::stop() {
  stopping_ = true;
  room_.close(CloseReason::kStopping);
  publish_changes();
}

MovingRoom HostedRoom::pack() {
  stopping_ = true;
  MovingRoom moving{.contents = room_.save()};
  for (const auto& [token, held] : holds_) {
    moving.people[token] = held.participant().person;
  }
  return moving;
}

void HostedRoom::send_on() {
  room_.hand_over(CloseReason::kMoved);
  publish_changes();
}

void HostedRoom::unpack(const MovingRoom& moved, Quota& players) {
  for (const auto& [token, person] : moved.people) {
    hold(moved.code, token, person, players.take(person.address));
  }
  publish_changes();
}

void HostedRoom::publish_changes() {
  const room::RoomEvents news = room_.take_events();
  for (const auto& [token, offence] : news.offenders) {
    callbacks_.report_offence(holds_.at(token).participant(), offence);
  }
  if (holds_.size() != room_.seats().size()) {
    std::erase_if(holds_, [&](const auto& seat) { return room_.seat_of(seat.first) == nullptr; });
  }
  seat_count_->update(static_cast<int>(holds_.size()), room_.people(), room_.players());
  std::ranges::for_each(news.results, std::cref(callbacks_.record));
  for (const std::string& token : news.births) {
    Presence::Registration& seat = holds_.at(token);
    if (const auto earlier = callbacks_.presence.start_playing(seat))
      callbacks_.supersede(*earlier);
    callbacks_.announce_spawn(seat.participant());
  }
  for (const std::string& token : news.ends) {
    const auto held = holds_.find(token);
    if (held != holds_.end()) callbacks_.presence.stop_playing(held->second);
  }
}

void HostedRoom::read_from(Player& player) {
  player.socket.read();
  while (const std::optional<engine::Bytes> message = player.socket.next_message()) {
    room_.receive(player.link, *message);
  }
  if (player.socket.state() == State::kViolated) room_.expel(player.link, CloseReason::kMalformed);
}

// Sends what is waiting, and says whether the player's socket is done with.
bool HostedRoom::settle(Player& player, Clock::time_point now) {
  player.socket.flush();
  if (player.socket.state() == State::kOpen) return false;
  if (!player.drop_at) {
    room_.disconnect(player.link);
    player.drop_at = now + kLinger;
  }
  return player.socket.state() == State::kEnded || now >= *player.drop_at;
}

}  // namespace coil::server
