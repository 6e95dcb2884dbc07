// Seats and links coming and going.
#include "room/room.hpp"

#include <algorithm>

namespace coil::room {

using engine::CloseReason;
using engine::Id;

namespace {

bool forfeits_score(CloseReason reason) {
  return reason == CloseReason::kKicked || reason == CloseReason::kRemoved ||
         reason == CloseReason::kBanned || reason == CloseReason::kDeleted;
}

}  // namespace

Room::Room(const RoomOptions& options, std::uint64_t seed)
    : options_(options),
      arena_(
          options.rules,
          options.bots_stay ? options.seats + options.bots : std::max(options.seats, options.bots),
          seed),
      delta_(arena_.world()),
      view_context_{arena_.world(), delta_, profiles_} {}

Seat& Room::add_seat(Seat seat) {
  seat.viewpoint = {.view = engine::to_subunits(world().rules.view_small)};
  seat.lapse_tick = end_of_wait();
  ghosts_ += seat.guest.ghost ? 1 : 0;
  const Id id = seat_ids_.create();
  tokens_.emplace(seat.guest.token, id);
  return seats_.add(id, std::move(seat));
}

void Room::set_profile(Seat& seat, const match::Profile& profile) {
  if (std::exchange(seat.guest.profile, profile) == profile || !seat.snake) return;
  profiles_[seat.snake] = profile;
  delta_.resend(seat.snake);
}

void Room::end_life(Seat& seat, std::int32_t peak_mass, std::uint32_t ticks, bool died) {
  const std::int32_t kills = std::exchange(seat.people_killed, 0);
  seat.snake = {};
  std::uint64_t life = ++seat.lives;
  const bool counts = !std::exchange(seat.off_the_record, false);
  if (counts) {
    seat.guest.tally.deaths += died ? 1 : 0;
  } else {
    seat.guest.tally.kills -= kills;
  }
  if (seat.guest.account == 0) return;
  news_.ends.push_back(seat.guest.token);
  if (options_.party || !counts) return;
  for (const char letter : seat.guest.token) {
    life = engine::scramble(life) + letter;
  }
  news_.results.push_back({seat.guest.account, peak_mass, kills, ticks / world().rules.tick_rate,
                           died, engine::scramble(life)});
}

void Room::cut_life_short(Seat& seat, bool died) {
  if (const auto carried = std::exchange(seat.carried, std::nullopt)) {
    end_life(seat, std::max(carried->mass, carried->peak_mass),
             carried->seconds * world().rules.tick_rate, died);
  }
  const Id snake = seat.snake;
  if (!snake) return;
  end_life(seat, world().peak_mass(snake), world().tick - world().lives[snake].born_tick, died);
  arena_.remove(snake, arena::Cause::kLeft);
  owners_.remove(snake);
}

void Room::free_seat(Id id, CloseReason reason) {
  Seat& seat = seats_[id];
  expel(seat.link, reason);
  ghosts_ -= seat.guest.ghost ? 1 : 0;
  if (seat.claimed && !seat.guest.ghost) feed_.note_join_or_leave(seat.guest.profile, false);
  if (forfeits_score(reason)) {
    rounds_.disqualify(seat.guest.identity, seat.guest.account);
  } else {
    rounds_.remember(seat);
  }
  cut_life_short(seat, true);
  tokens_.erase(seat.guest.token);
  seats_.remove(id);
  seat_ids_.destroy(id);
}

LinkId Room::connect(engine::Transport& transport) {
  const LinkId id = link_ids_.create();
  links_.add(id, replication::Link(transport, world()));
  return id;
}

void Room::disconnect(LinkId id) {
  if (!links_.has(id)) return;
  if (Seat* seat = seats_.find(links_[id].seat)) {
    seat->link = {};
    seat->lapse_tick = std::min(seat->lapse_tick, seconds_on(options_.grace_seconds));
  }
  links_.remove(id);
  link_ids_.destroy(id);
}

void Room::expel(LinkId id, CloseReason reason) {
  if (!links_.has(id)) return;
  links_[id].close(reason, counters_);
  disconnect(id);
}

void Room::close(CloseReason reason) {
  for (Seat& seat : seats_.rows()) {
    cut_life_short(seat, false);
  }
  while (links() > 0) {
    expel(links_.ids().back(), reason);
  }
}

int Room::players() const {
  return static_cast<int>(
      std::ranges::count_if(seats_.rows(), [](const Seat& seat) { return !seat.guest.watching; }));
}

const Seat* Room::seat_of(const std::string& token) const {
  const auto found = tokens_.find(token);
  return found == tokens_.end() ? nullptr : &seats_[found->second];
}

Seat* Room::find_seat(const std::string& token) {
  return const_cast<Seat*>(seat_of(token));
}

std::uint32_t Room::end_of_wait() const {
  return seconds_on(std::max(options_.grace_seconds, options_.hello_seconds));
}

std::uint32_t Room::seconds_on(int seconds) const {
  return world().tick + seconds * world().rules.tick_rate;
}

}  // namespace coil::room
