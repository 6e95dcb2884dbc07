// Who gets a seat, who gets their own seat back, and who owns a private room.
#include <algorithm>
#include <string>
#include <utility>

#include "arena/systems/border_fitting.hpp"
#include "room/room.hpp"

namespace coil::room {
namespace {

constexpr int kOpeningSeconds = 1;

bool is_listed(const KickList& kicked, const Guest& guest) {
  return std::ranges::any_of(kicked,
                             [&](const auto& one) { return guest.uses(one.first, one.second); });
}

}  // namespace

Admission Room::admission_of(const Guest& guest) const {
  if (!guest.owner && (is_listed(kicked_, guest) || is_listed(kicked_by_stand_ins_, guest))) {
    return Admission::kKicked;
  }
  if (!has_place_for(guest) || tokens_.contains(guest.token)) return Admission::kFull;
  return guest.watching || players() < options_.seats ? Admission::kReserved
                                                      : Admission::kOnlyToWatch;
}

bool Room::has_place_for(const Guest& guest) const {
  if (guest.ghost) return true;
  const int all_seats = options_.seats + options_.watching_seats;
  if (guest.owner) return people() < all_seats + kOwnersExtraSeats;
  int others = 0;
  int watchers = 0;
  for (const Seat& seat : seats_.rows()) {
    if (seat.guest.ghost || (seat.guest.owner && !seat.stands_in)) continue;
    ++others;
    watchers += seat.guest.watching ? 1 : 0;
  }
  if (others >= all_seats) return false;
  if (!guest.watching) return players() < options_.seats;
  // Where watchers have seats of their own, a crowd of them must not keep the players out.
  return options_.watching_seats == 0 || watchers < options_.watching_seats;
}

Admission Room::reserve(Guest guest) {
  const Admission admission = admission_of(guest);
  if (admission == Admission::kFull || admission == Admission::kKicked) return admission;
  if (options_.party) guest.tally = {};
  // A room that a crowd has left falls asleep long before its border has closed in.
  if (seats_.size() == 0) reset_border(arena_.world());
  const bool refused = admission == Admission::kOnlyToWatch;
  guest.watching |= refused;
  guest.profile.name = distinct_name(guest, 0);
  add_seat({.guest = std::move(guest), .member = ++last_member_, .was_refused_play = refused});
  keep_an_owner();
  return admission;
}

bool Room::is_absent(const Seat& seat) const {
  return !seat.link || seat.lapse_tick <= seconds_on(options_.grace_seconds);
}

const Seat* Room::abandoned_seat_of(const Guest& guest) const {
  const Seat* found = nullptr;
  for (const Seat& seat : seats_.rows()) {
    // A seat that is this new may belong to another tab, whose socket is on its way.
    const bool is_new = !seat.claimed &&
                        seat.lapse_tick + kOpeningSeconds * world().rules.tick_rate > end_of_wait();
    if (is_new || !is_absent(seat) || !seat.guest.is_same_person(guest)) continue;
    if (found == nullptr || seat.guest.watching == guest.watching) found = &seat;
  }
  return found;
}

const Seat* Room::replaceable_seat_of(const Guest& guest) const {
  const Seat* found = nullptr;
  for (const Seat& seat : seats_.rows()) {
    if (seat.guest.watching != guest.watching || !seat.guest.is_same_person(guest)) continue;
    if (found == nullptr || is_absent(seat)) found = &seat;
  }
  return found;
}

const Seat& Room::reclaim(const Seat& own, Guest guest) {
  const engine::Id id = tokens_.at(own.guest.token);
  Seat& seat = seats_[id];
  expel(seat.link, engine::CloseReason::kReplaced);
  // A life is recorded for one account, so it does not go on after a login or a log-out.
  if (guest.watching || guest.account != seat.guest.account) cut_life_short(seat, true);
  if (guest.account == seat.guest.account || options_.party) guest.tally = seat.guest.tally;

  if (guest.identity == seat.guest.identity) {
    guest.token = seat.guest.token;
  } else {
    remember_dismissal({seat.guest.token, engine::CloseReason::kReplaced});
    tokens_.erase(seat.guest.token);
    tokens_.emplace(guest.token, id);
  }
  seat.was_refused_play = !guest.watching && seat.guest.watching && players() >= options_.seats;
  guest.watching |= seat.was_refused_play;
  seat.stands_in &= !guest.owner;
  guest.owner |= seat.guest.owner;
  guest.profile.name = distinct_name(guest, seat.member);
  set_profile(seat, guest.profile);
  seat.guest = std::move(guest);

  seat.wants_snake = !seat.guest.watching && !seat.snake;
  seat.death_notice.reset();
  seat.lapse_tick = end_of_wait();
  keep_an_owner();
  return seat;
}

// Nobody else may use an account's name. Strangers in a public room may share one.
std::string Room::distinct_name(const Guest& guest, std::uint32_t member) const {
  const std::string& wanted = guest.profile.name;
  if (guest.account != 0 || guest.ghost || wanted.empty()) return wanted;
  const auto is_taken = [&](const std::string& name) {
    const auto by_seat = [&](const Seat& seat) {
      return seat.guest.profile.name == name && seat.member != member && !seat.guest.ghost &&
             (options_.party || seat.guest.is_same_person(guest));
    };
    const auto by_leaver = [&](const Seat& gone) {
      return gone.guest.profile.name == name && !gone.guest.is_same_person(guest);
    };
    return std::ranges::any_of(seats_.rows(), by_seat) ||
           std::ranges::any_of(rounds_.past_scores().departed, by_leaver);
  };
  std::string name = wanted;
  for (int number = 2; is_taken(name); ++number) {
    name = match::name_with_suffix(wanted, " (" + std::to_string(number) + ')');
  }
  return name;
}

// Once the owner has gone, whoever has been here longest stands in until the owner comes back.
void Room::keep_an_owner() {
  if (!options_.party) return;
  bool has_key_holder = false;
  Seat* stand_in = nullptr;
  Seat* longest_here = nullptr;
  for (Seat& seat : seats_.rows()) {
    has_key_holder |= seat.guest.owner && !seat.stands_in;
    if (seat.stands_in) stand_in = &seat;
    if (seat.guest.ghost || is_absent(seat)) continue;
    if (longest_here == nullptr || seat.member < longest_here->member) longest_here = &seat;
  }
  const auto appoint = [this](Seat& seat, bool owner) {
    seat.stands_in = seat.guest.owner = owner;
    tell_seating(seat);
  };
  if (has_key_holder) {
    has_had_owner_ = true;
    kicked_by_stand_ins_.clear();
    if (stand_in != nullptr) appoint(*stand_in, false);
  } else if (has_had_owner_ && stand_in == nullptr && longest_here != nullptr) {
    appoint(*longest_here, true);
  }
}

}  // namespace coil::room
