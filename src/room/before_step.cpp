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

void add_steering(const RoomState& room, Seat& seat, Link& link, Commands& commands) {
  const std::optional<arena::Steer> steer = link.steer(room.world().tick + 1);
  if (seat.snake && steer && *steer != room.world().snakes[seat.snake].steer) {
    commands.emplace_back(match::SteerSnake{seat.snake, *steer});
    seat.has_steered = true;
  }
}

// Whoever wants a snake that the mode refuses them watches the round, and plays the next.
void ask_for_snake(RoomState& room, Seat& seat, const Link& link, Commands& commands) {
  const match::Player* player = seat.wants_snake ? room.match.state().find(seat.member) : nullptr;
  const bool waits = player != nullptr && !seat.snake && !room.match.lets_spawn(*player);
  if (waits) seat.death_notice.reset();
  if (std::exchange(seat.waits_for_round, waits) != waits) send_seating(room, seat);
  // A player who cannot see the game gets no new snake to lose.
  if (seat.wants_snake && !waits && !link.paused())
    commands.emplace_back(match::Spawn{seat.member});
}

// A programmed bot need not ask to play again.
bool is_bot_due_to_spawn(const RoomState& room, const Seat& seat) {
  constexpr std::uint32_t kRespawnSeconds = 2;
  if (seat.snake || !seat.guest.profile.bot || seat.guest.watching) return false;
  const std::optional<std::uint32_t> died = seat.noticed_death_tick();
  return !died || room.world().tick - *died >= kRespawnSeconds * room.world().rules.tick_rate;
}

// It changes only the seat and its link, so the seats can be served on any threads.
void add_commands(RoomState& room, Seat& seat, Commands& commands) {
  if (seat.pending) return;
  Link* link = room.links.find(seat.link);
  if (seat.awaited) hold_snake(room, seat, commands);
  const bool active = (link != nullptr || seat.awaited) && !seat.guest.watching;
  if (std::exchange(seat.active, active) != active) {
    commands.emplace_back(match::SetActive{seat.member, active});
  }
  if (seat.snake) choose_judge(room, seat, link, commands);
  if (link == nullptr) return;
  if (is_bot_due_to_spawn(room, seat)) seat.wants_snake = true;
  if (seat.wants_snake || seat.waits_for_round) ask_for_snake(room, seat, *link, commands);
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
  // There, a player who has died may be waiting for the next round.
  const bool keeps_idle = room.options.info.event || room.world().rules.paused ||
                          (room.options.party && room.match.round().is_running());
  room.seats.each_removable([&](SeatId id, Seat& seat) {
    if (tick >= seat.expiry_tick) return free_seat(room, id, CloseReason::kTimedOut);
    if (keeps_idle) seat.death_tick = tick;
    if (!seat.death_notice || tick - seat.death_tick < room.options.idle_seconds * rate) return;
    // A host may be showing the invitation on a big screen.
    if (seat.role() != protocol::Role::kMember && seat.link) return start_watching(room, seat);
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
