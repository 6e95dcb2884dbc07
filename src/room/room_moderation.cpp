// What a room does at the word of the server's admins.
#include "room/room.hpp"

namespace coil::room {

void Room::change_options(const RoomOptions& fresh) {
  const int tick_rate = world().rules.tick_rate;
  arena_.world().rules = fresh.rules;
  arena_.world().rules.tick_rate = tick_rate;
  options_.grace_seconds = fresh.grace_seconds;
  options_.idle_seconds = fresh.idle_seconds;
  options_.security = fresh.security;
  if (!options_.party) {
    options_.bots = fresh.bots;
    options_.bot_mix = fresh.bot_mix;
  }
  for (arena::Life& life : arena_.world().lives.rows()) {
    life.judges_itself = false;
  }
  for (const Seat& seat : seats_.rows()) {
    tell_seating(seat);
  }
}

void Room::dismiss(const std::string& token, engine::CloseReason reason,
                   const std::optional<protocol::Dismissal>& note) {
  const Seat* seat = seat_of(token);
  if (seat == nullptr) return;
  if (replication::Link* link = links_.find(seat->link); link != nullptr && note)
    link->write(*note);
  remember_dismissal({token, reason, note});
  free_seat(tokens_.at(token), reason);
}

void Room::remember_dismissal(Dismissed dismissed) {
  constexpr std::size_t kRemembered = 256;
  if (dismissed_.size() == kRemembered) dismissed_.pop_front();
  dismissed_.push_back(std::move(dismissed));
}

void Room::freeze(const std::string& token, bool frozen) {
  const Seat* seat = seat_of(token);
  if (seat == nullptr || !seat->snake) return;
  amend(seat->snake, [&](arena::Snake& snake, arena::Body& /*body*/) {
    // Others may be passing through it as it thaws.
    if (snake.frozen && !frozen) {
      snake.shield_ticks = world().rules.ticks(world().rules.shield_seconds);
    }
    snake.frozen = frozen;
  });
}

void Room::kill(const std::string& token, arena::Cause cause) {
  const Seat* seat = seat_of(token);
  if (seat == nullptr || !seat->snake) return;
  arena_.remove(seat->snake, cause);
}

void Room::rename(const std::string& token, const std::string& name) {
  Seat* seat = find_seat(token);
  if (seat == nullptr) return;
  match::Profile profile = seat->guest.profile;
  profile.name = name;
  set_profile(*seat, profile);
}

void Room::strike_record(const std::string& token) {
  Seat* seat = find_seat(token);
  if (seat == nullptr) return;
  seat->guest.tally = {};
  seat->people_killed = 0;
  if (seat->snake || seat->carried) seat->off_the_record = true;
}

void Room::demote(const std::string& token) {
  Seat* seat = find_seat(token);
  if (seat == nullptr) return;
  if (seat->guest.ghost) return dismiss(token, engine::CloseReason::kForbidden);
  if (std::exchange(seat->guest.admin, false)) tell_seating(*seat);
}

}  // namespace coil::room
