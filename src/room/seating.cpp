#include "room/seating.hpp"

#include <utility>

#include "room/links.hpp"

namespace coil::room {
namespace {

using engine::CloseReason;

bool forfeits_score(CloseReason reason) {
  return reason == CloseReason::kKicked || reason == CloseReason::kRemoved ||
         reason == CloseReason::kBanned || reason == CloseReason::kDeleted;
}

void enter_match(RoomState& room, Seat& seat) {
  if (room.options.party) room.access.add_admitted(seat.person);
  seat.co_host = room.access.is_co_host(seat.person);
  if (room.match.state().find(seat.member) != nullptr) return;
  room.submit(match::Join{seat.member, seat.person, seat.guest.profile});
}

}  // namespace

SeatId add_seat(RoomState& room, SavedSeat saved) {
  Seat seat{std::move(saved)};
  seat.person = seat.guest.person();
  seat.camera.fix_at({}, engine::to_subunits(room.world().rules.view_small));
  seat.expiry_tick = reservation_expiry(room);
  seat.death_tick = room.world().tick;
  seat.ready |= seat.guest.profile.bot;
  if (!seat.is_hidden()) enter_match(room, seat);
  ++room.revision;
  return room.seats.add(std::move(seat));
}

void reserve_seat(RoomState& room, Guest guest, Admission admission) {
  if (admission == Admission::kFull || admission == Admission::kKicked ||
      admission == Admission::kLocked || admission == Admission::kNoBots) {
    return;
  }
  if (room.options.party) guest.tally = {};
  // An empty room does not tick, so its border may not have closed in since a crowd left.
  if (room.seats.all().empty()) room.submit(match::ResetBorder{});
  const bool refused = admission == Admission::kOnlyToWatch;
  guest.watching |= refused;
  guest.profile.name = distinct_name(room, guest, 0);
  const SeatId id = add_seat(room, {.guest = std::move(guest),
                                    .member = ++room.last_member,
                                    .pending = admission == Admission::kPending});
  room.seats[id].was_refused_play = refused;
  update_owner(room);
}

void claim_seat(RoomState& room, Seat& seat) {
  if (seat.pending || std::exchange(seat.claimed, true) || seat.guest.ghost) return;
  seat.wants_snake = !seat.guest.watching;
  room.broadcast.feed().note_join_or_leave(seat.guest.profile, true);
}

bool admit_seat(RoomState& room, SeatId id) {
  Seat& seat = room.seats[id];
  if (!seat.pending) return true;
  if (!has_place_for(room, seat.guest)) return false;
  room.seats.end_pending(id);
  room.records.events.regrouped.push_back(seat.guest.token);
  enter_match(room, seat);
  if (seat.link) claim_seat(room, seat);
  send_seating(room, seat);
  ++room.revision;
  return true;
}

const Seat& reclaim_seat(RoomState& room, SeatId id, Guest guest) {
  Seat& seat = room.seats[id];
  close_link(room, seat.link, CloseReason::kReplaced);
  // A life is recorded for one account, so it does not go on after a login or a log-out.
  if (guest.watching || guest.account != seat.guest.account) abandon_snake(room, id, true);
  if (guest.account == seat.guest.account || room.options.party) guest.tally = seat.guest.tally;

  if (guest.identity == seat.guest.identity) {
    guest.token = seat.guest.token;
  } else {
    room.access.add_dismissal({seat.guest.token, CloseReason::kReplaced});
    room.seats.change_token(id, guest.token);
  }
  seat.was_refused_play =
      !guest.watching && seat.guest.watching && room.seats.players() >= room.options.seats;
  guest.watching |= seat.was_refused_play;
  seat.stands_in &= !guest.owner;
  guest.owner |= seat.guest.owner;
  guest.profile.name = distinct_name(room, guest, seat.member);
  seat.guest = std::move(guest);
  update_player(room, seat);

  seat.wants_snake = !seat.guest.watching && !seat.snake;
  seat.death_notice.reset();
  seat.expiry_tick = reservation_expiry(room);
  if (seat.guest.owner) admit_seat(room, id);
  update_owner(room);
  return seat;
}

void update_player(RoomState& room, Seat& seat) {
  seat.person = seat.guest.person();
  seat.co_host = room.access.is_co_host(seat.person);
  if (room.options.party && !seat.is_hidden()) room.access.add_admitted(seat.person);
  room.submit(match::UpdatePlayer{seat.member, seat.person, seat.guest.profile});
  ++room.revision;
}

void start_watching(RoomState& room, Seat& seat) {
  if (!std::exchange(seat.guest.watching, true)) ++room.revision;
  seat.wants_snake = false;
  seat.death_notice.reset();
  seat.camera.watch_next();
}

void end_life(RoomState& room, SeatId id, const LifeEnd& end) {
  Seat& seat = room.seats[id];
  room.records.end_life(seat, end, room.match.state().settings.mode);
  room.seats.set_snake(id, {});
  seat.frozen_by_admin = seat.self_judging = false;
}

void abandon_snake(RoomState& room, SeatId id, bool died) {
  const Seat& seat = room.seats[id];
  if (!seat.snake) return;
  const arena::World& world = room.world();
  const std::uint32_t ticks = world.tick - world.lives[seat.snake].born_tick;
  end_life(room, id, {world.peak_mass(seat.snake), ticks / world.rules.tick_rate, died});
  room.submit(match::AbandonSnake{seat.member});
}

void free_seat(RoomState& room, SeatId id, CloseReason reason) {
  const Seat& seat = room.seats[id];
  // A player who never came back after a restart did not choose to leave.
  const bool died = !seat.awaited || seat.link;
  close_link(room, seat.link, reason);
  if (seat.claimed && !seat.guest.ghost) {
    room.broadcast.feed().note_join_or_leave(seat.guest.profile, false);
  }
  abandon_snake(room, id, died);
  room.submit(match::Leave{seat.member, forfeits_score(reason)});
  room.seats.remove(id);
  ++room.revision;
}

void dismiss_seat(RoomState& room, SeatId id, CloseReason reason,
                  const std::optional<protocol::Dismissal>& note) {
  const Seat& seat = room.seats[id];
  if (auto* link = room.links.find(seat.link); link != nullptr && note) link->write(*note);
  room.access.add_dismissal({seat.guest.token, reason, note});
  free_seat(room, id, reason);
}

void update_owner(RoomState& room) {
  if (!room.options.party) return;
  bool has_key_holder = false;
  bool has_co_host = false;
  Seat* stand_in = nullptr;
  Seat* longest_here = nullptr;
  for (Seat& seat : room.seats.all()) {
    has_key_holder |= seat.has_key();
    has_co_host |= seat.co_host;
    if (seat.stands_in) stand_in = &seat;
    if (seat.is_hidden() || seat.guest.profile.bot || is_absent(room, seat)) continue;
    if (longest_here == nullptr || seat.member < longest_here->member) longest_here = &seat;
  }
  const auto appoint = [&](Seat& seat, bool owner) {
    seat.stands_in = seat.guest.owner = owner;
    send_seating(room, seat);
    ++room.revision;
  };
  if (has_key_holder) {
    room.access.has_had_owner = true;
    room.access.kicked_by_stand_ins.clear();
  }
  if (has_key_holder || has_co_host || room.options.info.event) {
    if (stand_in != nullptr) appoint(*stand_in, false);
  } else if (room.access.has_had_owner && stand_in == nullptr && longest_here != nullptr) {
    appoint(*longest_here, true);
  }
}

}  // namespace coil::room
