// One tick of a room: inputs in, the arena's step, and frames out.
#include "arena/systems/crown.hpp"
#include "room/room.hpp"

namespace coil::room {
namespace {

using engine::CloseReason;
using engine::Id;

// How long a spectator's camera rests on a death. A new view is as costly as it is dizzying, so
// switching is limited too.
constexpr float kLingerSeconds = 1.5F;
constexpr float kSwitchSeconds = 0.5F;
constexpr float kPlaceKeptSeconds = 15;

}  // namespace

void Room::tick(engine::Probe* probe) {
  drop_the_absent();
  keep_an_owner();
  const int bots =
      options_.bots_stay ? options_.bots : std::max(options_.bots - people_in_play(), 0);
  match::keep_bots(arena_, profiles_, bots, options_.bot_mix);
  apply_inputs();
  choose_judges();
  report(probe, "seats");

  arena_.tick(probe);

  feed_.begin_tick(world());
  announce_deaths();
  delta_.compile(world());
  if (is_ranking_tick(world())) {
    scoreboard_.update(world(), profiles_, people(), [this](Id snake) {
      const Id* owner = owners_.find(snake);
      return owner == nullptr ? 0 : seats_[*owner].guest.tally.hundredths();
    });
  }
  report(probe, "delta");
  write_frames();
  report(probe, "views");
  send_frames();
  report(probe, "sending");
}

// A bot keeps out of a dead player's place for a while, but not for as long as the seat is held.
int Room::people_in_play() const {
  const std::uint32_t ticks_kept = world().rules.ticks(kPlaceKeptSeconds);
  return static_cast<int>(std::ranges::count_if(seats_.rows(), [&](const Seat& seat) {
    return seat.snake || seat.wants_snake ||
           (seat.death_notice && world().tick - seat.death_tick < ticks_kept);
  }));
}

// Backwards, because a removal moves the last row into the gap.
void Room::drop_the_absent() {
  const std::uint32_t tick = world().tick;
  const std::uint32_t rate = world().rules.tick_rate;
  for (std::size_t row = links_.size(); row-- > 0;) {
    const replication::Link& link = links_.rows()[row];
    if (!link.seat && tick - link.opened_tick() >= options_.hello_seconds * rate) {
      expel(links_.ids()[row], CloseReason::kTimedOut);
    }
  }
  for (std::size_t row = seats_.size(); row-- > 0;) {
    const Seat& seat = seats_.rows()[row];
    if (tick >= seat.lapse_tick) {
      free_seat(seats_.ids()[row], CloseReason::kTimedOut);
    } else if (seat.death_notice && tick - seat.death_tick >= options_.idle_seconds * rate) {
      // An owner may be showing the invitation on a projector.
      if (seat.guest.owner && seat.link) {
        handle(seat.link, protocol::Watch{});
      } else {
        dismiss(std::string(seat.guest.token), CloseReason::kIdle);
      }
    }
  }
}

void Room::apply_inputs() {
  for (replication::Link& link : links_.rows()) {
    Seat* seat = seats_.find(link.seat);
    if (seat == nullptr) continue;
    // A player who cannot see the game gets no new snake to lose.
    if (seat->wants_snake && !link.paused()) {
      seat->snake = arena_.join({.mass = seat->carried ? seat->carried->mass : 0,
                                 .hue = seat->guest.profile.skin.body[0]});
      if (seat->carried) resume_life(*seat);
      profiles_.add(seat->snake, seat->guest.profile);
      owners_.add(seat->snake, link.seat);
      seat->wants_snake = false;
      seat->death_notice.reset();
      link.forget_inputs();
      if (seat->guest.account != 0) news_.births.push_back(seat->guest.token);
    }
    if (const auto steer = link.steer(world().tick + 1)) arena_.steer(seat->snake, *steer);
  }
}

// The server decides for any client that may not, and for one that has fallen silent.
void Room::choose_judges() {
  if (options_.security == protocol::Security::kHigh) return;
  for (Seat& seat : seats_.rows()) {
    if (!seat.snake) continue;
    const replication::Link* link = links_.find(seat.link);
    const bool itself = may_judge(seat) && link != nullptr && link->judging(world());
    arena_.world().lives[seat.snake].judges_itself = itself;
    seat.off_the_record |= itself;
  }
}

void Room::announce_deaths() {
  for (const arena::Death& death : world().deaths) {
    if (death.cause <= arena::Cause::kSelf) ++counters_.collisions;
    if (death.scores) credit_kill(death);
  }
  // Only now, since a killer may be among the dead.
  for (const arena::Death& death : world().deaths) {
    if (const Id* owner = owners_.find(death.victim)) notify_death(seats_[*owner], death);
  }
  for (const arena::Death& death : world().deaths) {
    profiles_.remove(death.victim);
    owners_.remove(death.victim);
  }
}

void Room::credit_kill(const arena::Death& death) {
  const protocol::Kill kill{match::Badge::of(profiles_[death.victim]),
                            match::Badge::of(profiles_[death.killer]), death.killer.index};
  const bool told_to_all = feed_.offer(kill);
  const Id* owner = owners_.find(death.killer);
  if (owner == nullptr) return;
  Seat& seat = seats_[*owner];
  const Id* victim_seat = owners_.find(death.victim);
  const Seat* victim = victim_seat == nullptr ? nullptr : &seats_[*victim_seat];
  const bool own_tab =
      victim != nullptr && victim->guest.uses(seat.guest.identity, seat.guest.account);
  if (rounds_.running() && !own_tab) ++seat.round_kills;
  // Records count neither a bot, nor a snake whose own client said that it had died.
  if (victim != nullptr && !own_tab && !victim->off_the_record) {
    ++seat.people_killed;
    ++seat.guest.tally.kills;
  }
  replication::Link* link = links_.find(seat.link);
  if (!told_to_all && link != nullptr && !link->paused()) link->write(kill);
}

void Room::notify_death(Seat& seat, const arena::Death& death) {
  seat.off_the_record |= death.cause == arena::Cause::kErased;
  end_life(seat, death.peak_mass, death.ticks_lived, death.cause != arena::Cause::kCleared);
  seat.viewpoint = {.centre = death.place, .view = size_of(death.mass, world().rules).view};
  if (death.cause == arena::Cause::kCleared) {
    seat.wants_snake = true;
    return;
  }
  seat.death_tick = world().tick;
  seat.death_notice = {.cause = death.cause,
                       .mass = death.mass,
                       .kills = death.kills,
                       .seconds = death.ticks_lived / world().rules.tick_rate};
  if (death.killer) seat.death_notice->killer = match::Badge::of(profiles_[death.killer]);
  if (const Id* killer = owners_.find(death.killer))
    seat.death_notice->killer_member = seats_[*killer].member;
  if (replication::Link* link = links_.find(seat.link)) link->write(*seat.death_notice);
}

void Room::aim_camera(Seat& seat) {
  if (seat.guest.ghost) return;
  const std::uint32_t tick = world().tick;
  replication::Viewpoint& viewpoint = seat.viewpoint;
  viewpoint.own = static_cast<bool>(seat.snake);
  if (seat.snake) {
    viewpoint.snake = seat.snake;
  } else if (viewpoint.snake && !world().entities.alive(viewpoint.snake)) {
    viewpoint.snake = {};
    seat.watch_tick = tick + world().rules.ticks(kLingerSeconds);
  } else if (seat.guest.watching && tick >= seat.watch_tick &&
             (seat.wants_to_watch_next || !viewpoint.snake)) {
    viewpoint.snake = scoreboard_.next_after(viewpoint.snake, world());
    seat.wants_to_watch_next = false;
    seat.watch_tick = tick + world().rules.ticks(kSwitchSeconds);
  }
  if (!viewpoint.snake) return;
  viewpoint.centre = world().bodies[viewpoint.snake].head();
  viewpoint.view = size_of(world().snakes[viewpoint.snake].mass, world().rules).view;
}

void Room::write_frames() {
  const bool party_changed = options_.party && rounds_.update(seats_.rows(), world());
  for (replication::Link& link : links_.rows()) {
    Seat* seat = seats_.find(link.seat);
    if (seat == nullptr) continue;
    aim_camera(*seat);
    const replication::Link::Wrote wrote =
        link.write_tick(view_context_, seat->viewpoint, scoreboard_, counters_);
    if (wrote == replication::Link::Wrote::kNothing) continue;
    link.splice(feed_.news());
    if (party_changed || (options_.party && wrote == replication::Link::Wrote::kFreshView))
      link.write(rounds_.party());
  }
}

void Room::send_frames() {
  for (std::size_t row = 0; row < links_.size(); ++row) {
    // The links take turns, so that every tick is as light as the others.
    if ((world().tick + links_.ids()[row].index) % send_interval_ == 0) {
      links_.rows()[row].flush(counters_);
    }
  }
}

}  // namespace coil::room
