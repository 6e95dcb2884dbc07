#include "room/before_step.hpp"

#include <utility>

#include "room/links.hpp"
#include "room/seating.hpp"

namespace coil::room {
namespace {

using engine::CloseReason;
using replication::Link;

// Keeps an awaited player's snake still until a moment after they are back.
void hold_snake(RoomState& room, Seat& seat) {
  seat.awaited = !seat.resume_tick || room.world().tick < *seat.resume_tick;
  if (!seat.snake) return;
  if (!seat.awaited && !seat.frozen_by_admin) {
    room.submit(match::ThawSnake{seat.snake});
  } else if (!room.world().snakes[seat.snake].frozen) {
    room.submit(match::FreezeSnake{seat.snake});
  }
}

// The server judges for any client that may not, and for one that has fallen silent.
void choose_judge(RoomState& room, Seat& seat, const Link* link) {
  const bool itself =
      may_self_judge(room.options, seat) && link != nullptr && link->judging(room.world());
  seat.life.off_the_record |= itself;
  if (std::exchange(seat.self_judging, itself) != itself) {
    room.submit(match::SetSelfJudging{seat.snake, itself});
  }
}

void submit_steering(RoomState& room, const Seat& seat, Link& link) {
  const std::optional<arena::Steer> steer = link.steer(room.world().tick + 1);
  if (seat.snake && steer && *steer != room.world().snakes[seat.snake].steer) {
    room.submit(match::SteerSnake{seat.snake, *steer});
  }
}

}  // namespace

void expire_links_and_seats(RoomState& room) {
  const std::uint32_t tick = room.world().tick;
  const std::uint32_t rate = room.world().rules.tick_rate;
  room.links.each_removable([&](LinkId id, const Link& link) {
    if (!link.seat && tick - link.opened_tick() >= room.options.hello_seconds * rate) {
      close_link(room, id, CloseReason::kTimedOut);
    }
  });
  room.seats.each_removable([&](SeatId id, Seat& seat) {
    if (tick >= seat.expiry_tick) return free_seat(room, id, CloseReason::kTimedOut);
    if (!seat.death_notice || tick - seat.death_tick < room.options.idle_seconds * rate) return;
    // An owner may be showing the invitation on a projector.
    if (seat.guest.owner && seat.link) return start_watching(room, seat);
    dismiss_seat(room, id, CloseReason::kIdle);
  });
}

void submit_seat_commands(RoomState& room) {
  for (Seat& seat : room.seats.all()) {
    Link* link = room.links.find(seat.link);
    if (seat.awaited) hold_snake(room, seat);
    const bool active = (link != nullptr || seat.awaited) && !seat.guest.watching;
    if (std::exchange(seat.active, active) != active) {
      room.submit(match::SetActive{seat.member, active});
    }
    if (seat.snake) choose_judge(room, seat, link);
    if (link == nullptr) continue;
    // A player who cannot see the game gets no new snake to lose.
    if (seat.wants_snake && !link->paused()) room.submit(match::Spawn{seat.member});
    submit_steering(room, seat, *link);
  }
}

}  // namespace coil::room
