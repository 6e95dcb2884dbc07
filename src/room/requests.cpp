#include "room/requests.hpp"

#include <type_traits>
#include <utility>

#include "room/links.hpp"
#include "room/seating.hpp"

namespace coil::room {
namespace {

using engine::CloseReason;
using replication::Link;
using replication::Offence;

// A link that has said nothing for this long counts as lost, and its grace period starts.
constexpr int kSilenceSeconds = 3;
// After a restart, a player gets this long to see the field before their snake moves again.
constexpr int kResumeSeconds = 1;

// If set, the link is closed for this reason.
using Closure = std::optional<CloseReason>;

// The link that a message came on.
struct Sender {
  Link& link() const { return room.links[id]; }
  Seat& seat() const { return room.seats[link().seat]; }

  RoomState& room;
  LinkId id;
};

Closure count_offence(const Sender& from, Offence offence) {
  if (from.link().tolerate_offence(from.room.world())) return {};
  if (const Seat* seat = from.room.seats.find(from.link().seat)) {
    from.room.records.events.offenders.emplace_back(seat->guest.token, offence);
  }
  return CloseReason::kFlooding;
}

CloseReason explain_unknown_token(const Sender& from, const std::string& token) {
  const Dismissed* dismissed = from.room.access.dismissal_of(token);
  if (dismissed == nullptr) return CloseReason::kUnknownSeat;
  if (dismissed->note) from.link().write(*dismissed->note);
  return dismissed->reason;
}

Closure handle(const Sender& from, const protocol::Hello& hello) {
  if (hello.compatibility != protocol::compatibility_id()) return CloseReason::kOutdated;
  from.link().greeted = true;
  return {};
}

Closure handle(const Sender& from, const protocol::Sit& sit) {
  RoomState& room = from.room;
  const SeatId id = room.seats.id_of(sit.token);
  if (!id) return explain_unknown_token(from, sit.token);
  Seat& seat = room.seats[id];
  close_link(room, seat.link, CloseReason::kReplaced);
  seat.link = from.id;
  if (!seat.resume_tick) seat.resume_tick = room.tick_in(seat.snake ? kResumeSeconds : 0);
  Link& link = from.link();
  link.seat = id;
  send_seating(room, seat);
  if (seat.death_notice) link.write(*seat.death_notice);
  if (std::exchange(seat.was_refused_play, false)) link.write(protocol::NoSeat{});
  claim_seat(room, seat);
  return {};
}

Closure handle(const Sender& from, const protocol::Input& input) {
  const Link::Timing timing = from.link().accept(input, from.room.world());
  if (timing == Link::Timing::kLate) ++from.room.counters.late_inputs;
  if (timing == Link::Timing::kLate || timing == Link::Timing::kInTime) return {};
  ++from.room.counters.dropped_inputs;
  return timing == Link::Timing::kImpossible ? count_offence(from, Offence::kEarlyInput)
                                             : Closure();
}

Closure handle(const Sender& from, const protocol::Heartbeat& heartbeat) {
  from.link().accept(heartbeat, from.room.world());
  return {};
}

Closure handle(const Sender& from, const protocol::Play& /*play*/) {
  Seat& seat = from.seat();
  if (seat.snake || seat.is_hidden()) return {};
  if (seat.guest.watching && from.room.seats.players() >= from.room.options.seats) {
    from.link().write(protocol::NoSeat{});
    return {};
  }
  if (std::exchange(seat.guest.watching, false)) ++from.room.revision;
  seat.wants_snake = true;
  return {};
}

Closure handle(const Sender& from, const protocol::Refresh& refresh) {
  if (from.link().refresh() && refresh.desync) ++from.room.counters.desyncs;
  return {};
}

Closure handle(const Sender& from, const protocol::Watch& /*watch*/) {
  Seat& seat = from.seat();
  if (seat.waits_for_round) {
    seat.camera.watch_next();
  } else if (!seat.snake && !seat.pending) {
    start_watching(from.room, seat);
  }
  return {};
}

Closure handle(const Sender& from, const protocol::Leave& /*leave*/) {
  free_seat(from.room, from.link().seat, CloseReason::kLeft);
  return CloseReason::kLeft;
}

Closure handle(const Sender& from, const protocol::Ready& ready) {
  from.seat().ready = ready.ready;
  return {};
}

Closure handle(const Sender& from, const protocol::Teleport& teleport) {
  const arena::World& world = from.room.world();
  const engine::Id snake = from.seat().snake;
  if (!from.room.options.debug || !snake || world.border.inset(teleport.to) <= 0) return {};
  match::PlaceSnake place{snake, world.snakes[snake]};
  const engine::Vec way = teleport.to - world.bodies[snake].head();
  for (const engine::Point segment : world.bodies[snake].segments()) {
    place.segments.push_back(segment + way);
  }
  from.room.submit(std::move(place));
  return {};
}

Closure handle(const Sender& from, const protocol::Crash& crash) {
  Seat& seat = from.seat();
  if (!may_self_judge(from.room.options, seat) || !seat.snake) return {};
  seat.life.off_the_record = true;
  from.room.submit(match::ReportCrash{seat.snake, crash.key});
  return {};
}

Closure handle(const Sender& from, const protocol::Fly& fly) {
  if (!from.seat().guest.ghost || from.seat().guest.projector) return CloseReason::kForbidden;
  const engine::Box& bounds = from.room.world().bounds;
  from.seat().camera.fix_at({std::clamp(fly.centre.x, bounds.low.x, bounds.high.x),
                             std::clamp(fly.centre.y, bounds.low.y, bounds.high.y)},
                            fly.view);
  return {};
}

// Hello comes first, then Sit, and then anything else.
template <class Message>
bool is_in_turn(const Link& link) {
  if (std::is_same_v<Message, protocol::Hello>) return !link.greeted;
  if (std::is_same_v<Message, protocol::Sit>) return link.greeted && !link.seat;
  return static_cast<bool>(link.seat);
}

}  // namespace

void receive_packet(RoomState& room, LinkId id, engine::Bytes packet) {
  if (!room.links.has(id)) return;
  const Sender from{room, id};
  ++room.counters.packets_received;
  room.counters.bytes_received += packet.size();
  if (!from.link().allow_packet(room.world())) {
    ++room.counters.dropped_packets;
    if (const Closure closure = count_offence(from, Offence::kFlood))
      close_link(room, id, *closure);
    return;
  }

  Closure closure;
  const auto dispatch = [&]<class Message>(const Message& message) {
    closure = is_in_turn<Message>(from.link()) ? handle(from, message) : CloseReason::kMalformed;
    return !closure;
  };
  if (packet.size() > protocol::kMaxClientPacketBytes ||
      !protocol::ClientPacket::read(packet, dispatch)) {
    return close_link(room, id, closure.value_or(CloseReason::kMalformed));
  }
  if (Seat* seat = room.seats.find(from.link().seat)) {
    seat->expiry_tick = room.tick_in(kSilenceSeconds + room.options.grace_seconds);
  }
}

}  // namespace coil::room
