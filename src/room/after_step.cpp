#include "room/after_step.hpp"

#include "room/links.hpp"
#include "room/seating.hpp"

namespace coil::room {
namespace {

using match::Badge;
using replication::Link;

Seat* seat_with_snake(RoomState& room, engine::Id snake) {
  return room.seats.find(room.seats.id_of_snake(snake));
}

void tell_team(RoomState& room, Seat& seat) {
  const match::Player* player = room.match.state().find(seat.member);
  if (player == nullptr || std::exchange(seat.team, player->team) == player->team) return;
  send_seating(room, seat);
  room.records.events.regrouped.push_back(seat.guest.token);
  ++room.revision;
}

// In a public room, someone who never steered their last snake has probably walked away.
void enter_new_round(const RoomState& room, Seat& seat) {
  seat.wants_snake |= seat.death_notice && (room.options.party || seat.has_steered);
  seat.ready = seat.guest.profile.bot;
}

void give_snake(RoomState& room, const match::Birth& birth) {
  const SeatId id = room.seats.id_of_member(birth.player);
  if (!id) return;
  room.seats.set_snake(id, birth.snake);
  Seat& seat = room.seats[id];
  seat.wants_snake = seat.has_steered = false;
  tell_team(room, seat);
  seat.death_notice.reset();
  if (seat.first_snake_tick == 0) seat.first_snake_tick = room.world().tick;
  room.records.begin_life(seat);
  if (Link* link = room.links.find(seat.link)) link->forget_inputs();
}

void announce_kill(RoomState& room, const arena::Death& death) {
  const auto& profiles = room.match.state().profiles;
  const protocol::Kill kill{Badge::of(profiles[death.victim]), Badge::of(profiles[death.killer]),
                            death.killer.index};
  const bool told_to_all = room.broadcast.feed().offer(kill);
  Seat* killer = seat_with_snake(room, death.killer);
  if (killer == nullptr) return;
  Records::credit_kill(*killer, seat_with_snake(room, death.victim));
  Link* link = room.links.find(killer->link);
  if (!told_to_all && link != nullptr && !link->paused()) link->write(kill);
}

protocol::DeathNotice notice_of(const arena::Death& death, const match::State& state) {
  protocol::DeathNotice notice{.cause = death.cause,
                               .mass = death.mass,
                               .kills = death.kills,
                               .seconds = death.ticks_lived / state.world().rules.tick_rate};
  if (death.killer) notice.killer = Badge::of(state.profiles[death.killer]);
  const match::PlayerId killer = state.owner_id_of(death.killer);
  if (killer < match::kFirstBotId) notice.killer_member = killer;
  return notice;
}

void notify_death(RoomState& room, const arena::Death& death) {
  const SeatId id = room.seats.id_of_snake(death.victim);
  if (!id) return;
  Seat& seat = room.seats[id];
  const protocol::DeathNotice notice = notice_of(death, room.match.state());
  const bool cleared = death.cause == arena::Cause::kCleared;
  seat.life.off_the_record |= death.cause == arena::Cause::kErased;
  end_life(room, id, {death.peak_mass, notice.seconds, !cleared});
  seat.camera.fix_at(death.place, size_of(death.mass, room.world().rules).view);
  seat.wants_snake = cleared;
  if (cleared) return;
  seat.clip_tick = seat.death_tick = room.world().tick;
  seat.death_notice = notice;
  if (Link* link = room.links.find(seat.link)) link->write(notice);
}

}  // namespace

void apply_match_events(RoomState& room) {
  const match::Events& events = room.match.events();
  room.broadcast.feed().begin_tick(room.world());
  for (const match::Birth& birth : events.births) {
    give_snake(room, birth);
  }
  if (events.round_started || events.teams_edited) {
    for (Seat& seat : room.seats.all()) {
      if (events.round_started) enter_new_round(room, seat);
      tell_team(room, seat);
    }
  }
  if (events.round_ended || events.results_edited) room.records.add_round(room.match.state());
  if (events.round_started || events.round_ended) ++room.revision;

  for (const arena::Death& death : room.world().deaths) {
    if (is_collision(death.cause)) ++room.counters.collisions;
    if (death.scores) announce_kill(room, death);
  }
  // Only after the kills, since a killer may be among the dead.
  for (const arena::Death& death : room.world().deaths) {
    notify_death(room, death);
  }
}

void compile_broadcast(RoomState& room, engine::Workers* workers) {
  const auto ratio_of = [&room](engine::Id snake) {
    const Seat* seat = seat_with_snake(room, snake);
    return seat == nullptr ? 0 : seat->guest.tally.hundredths();
  };
  room.broadcast.compile(room.seats.people(), ratio_of, workers);
  if (room.seats.projectors() > 0) room.projector_feed.update(room.match.state());
  if (room.options.party) room.party.update(room.options.info, room.seats, room.match);
}

}  // namespace coil::room
