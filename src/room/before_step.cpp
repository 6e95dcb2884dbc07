#include "room/before_step.hpp"

#include <utility>

#include "room/links.hpp"
#include "room/seating.hpp"

namespace coil::room {
namespace {

using engine::CloseReason;
using replication::Link;
using Commands = std::vector<match::Command>;

// Keeps an awaited player's snake still until a moment after they are back.
void hold_snake(const RoomState& room, Seat& seat, Commands& commands) {
  seat.awaited = !seat.resume_tick || room.world().tick < *seat.resume_tick;
  if (!seat.snake) return;
  if (!seat.awaited && !seat.frozen_by_admin) {
    commands.emplace_back(match::ThawSnake{seat.snake});
  } else if (!room.world().snakes[seat.snake].frozen) {
    commands.emplace_back(match::FreezeSnake{seat.snake});
  }
}

// The server judges for any client that may not, and for one that has fallen silent.
void choose_judge(const RoomState& room, Seat& seat, const Link* link, Commands& commands) {
  const bool itself =
      may_self_judge(room.options, seat) && link != nullptr && link->judging(room.world());
  seat.life.off_the_record |= itself;
  if (std::exchange(seat.self_judging, itself) != itself) {
    commands.emplace_back(match::SetSelfJudging{seat.snake, itself});
  }
}

void add_steering(const RoomState& room, const Seat& seat, Link& link, Commands& commands) {
  const std::optional<arena::Steer> steer = link.steer(room.world().tick + 1);
  if (seat.snake && steer && *steer != room.world().snakes[seat.snake].steer) {
    commands.emplace_back(match::SteerSnake{seat.snake, *steer});
  }
}

// It changes only the seat and its link, so the seats can be served on any threads.
void add_commands(RoomState& room, Seat& seat, Commands& commands) {
  Link* link = room.links.find(seat.link);
  if (seat.awaited) hold_snake(room, seat, commands);
  const bool active = (link != nullptr || seat.awaited) && !seat.guest.watching;
  if (std::exchange(seat.active, active) != active) {
    commands.emplace_back(match::SetActive{seat.member, active});
  }
  if (seat.snake) choose_judge(room, seat, link, commands);
  if (link == nullptr) return;
  // A player who cannot see the game gets no new snake to lose.
  if (seat.wants_snake && !link->paused()) commands.emplace_back(match::Spawn{seat.member});
  add_steering(room, seat, *link, commands);
}

}  // namespace

void expire_links_and_seats(RoomState& room) {
  const std::uint32_t tick = room.world().tick;
  const std::uint32_t rate = room.world().rules.tick_rate;
  // The timeouts are in seconds, so a large room need not look on every tick.
  constexpr std::uint32_t kSeatsPerTick = 256;
  if (tick % std::min(1 + room.seats.people() / kSeatsPerTick, rate / 2) != 0) return;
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

void submit_seat_commands(RoomState& room, engine::Workers* workers) {
  const std::span<Seat> seats = room.seats.all();
  room.seat_commands.collect(workers, seats.size(), [&](std::size_t row, Commands& commands) {
    add_commands(room, seats[row], commands);
  });
  room.seat_commands.each([&](const match::Command& command) { room.commands.push_back(command); });
}

}  // namespace coil::room
