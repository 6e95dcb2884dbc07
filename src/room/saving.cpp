#include "room/saving.hpp"

#include <algorithm>
#include <utility>

#include "room/seating.hpp"

namespace coil::room {
namespace {

// A running match cannot change its tick rate, its field's shape, or how far its field can grow.
bool fits(const arena::World& world, const match::MatchOptions& wanted) {
  const arena::Rules& rules = wanted.rules;
  return world.rules.tick_rate == rules.tick_rate && world.rules.world_shape == rules.world_shape &&
         world.rules.world_aspect == rules.world_aspect &&
         world.bounds.high.y >= arena::Border::fitting(wanted.capacity, rules).half_height;
}

void restore_seat(RoomState& room, SavedSeat saved) {
  if (room.seats.id_of(saved.guest.token) || room.seats.id_of_member(saved.member)) return;
  room.last_member = std::max(room.last_member, saved.member);
  saved.guest.profile = sendable(std::move(saved.guest.profile));
  const SeatId id = add_seat(room, std::move(saved));
  Seat& seat = room.seats[id];
  if (seat.awaited) seat.expiry_tick = std::max(seat.expiry_tick, room.tick_in(kRejoinSeconds));

  const match::Player* player = room.match.state().find(seat.member);
  if (player != nullptr) {
    seat.active = player->active;
    seat.team = player->team;
    if (player->profile != seat.guest.profile || player->identity != seat.person) {
      update_player(room, seat);
    }
  }
  if (player == nullptr || !player->snake) {
    seat.life = {};
    seat.frozen_by_admin = false;
    return;
  }
  room.seats.set_snake(id, player->snake);
  seat.wants_snake = false;
  seat.self_judging = room.world().lives[seat.snake].judges_itself;
  room.records.resume_life(seat);
}

}  // namespace

SavedRoom save_without_snapshot(const RoomState& room) {
  SavedRoom saved{
      .last_member = room.last_member, .access = room.access, .summary = room.match.summary()};
  for (const Seat& seat : room.seats.all()) {
    SavedSeat& copy = saved.seats.emplace_back(seat);
    copy.wants_snake = seat.wants_snake || seat.snake;
    copy.awaited = seat.awaited || seat.link || seat.snake;
  }
  return saved;
}

RestoredMatch restore_match(const SavedRoom& saved, const RoomOptions& options,
                            std::uint64_t seed) {
  const auto from_summary = [&](const SavedRoom& source, Restored how) {
    return RestoredMatch{match::Match::from_summary(source.summary, options.for_match(), seed),
                         how};
  };
  if (saved.snapshot.empty()) return from_summary(saved, Restored::kFromSummary);

  auto restored = match::Match::restore(saved.snapshot);
  if (auto* exact = std::get_if<match::Match>(&restored)) {
    if (fits(exact->world(), options.for_match())) return {std::move(*exact), Restored::kExactly};
  } else if (*std::get_if<match::SnapshotError>(&restored) == match::SnapshotError::kDamaged) {
    SavedRoom without_snakes = saved;
    without_snakes.drop_snakes();
    return from_summary(without_snakes, Restored::kDamaged);
  }
  return from_summary(saved, Restored::kFromSummary);
}

void restore_seats(RoomState& room, const SavedRoom& saved) {
  room.last_member = saved.last_member;
  room.access = saved.access;
  for (const SavedSeat& seat : saved.seats) {
    restore_seat(room, seat);
  }
  // A checkpoint may have been made between a seat being freed and the match's next step.
  for (const match::Player& player : room.match.state().players) {
    if (!player.bot && !room.seats.id_of_member(player.id)) room.submit(match::Leave{player.id});
  }
}

}  // namespace coil::room
