#include "room/admission.hpp"

#include <algorithm>

namespace coil::room {
namespace {

// A seat that is newer than this may belong to another tab, whose socket is on its way.
constexpr int kOpeningSeconds = 1;

}  // namespace

bool refuses_as_bot(const RoomState& room, const Guest& guest) {
  return guest.profile.bot && !room.options.info.allow_bots;
}

bool has_place_for(const RoomState& room, const Guest& guest) {
  if (guest.ghost) return !guest.projector || room.seats.projectors() < kMaxProjectors;
  const RoomOptions& options = room.options;
  const int all_seats = options.seats + options.watching_seats;
  if (guest.owner) return room.seats.people() < all_seats + kOwnersExtraSeats;
  int others = 0;
  int watchers = 0;
  for (const Seat& seat : room.seats.all()) {
    if (seat.is_hidden() || seat.has_key()) continue;
    ++others;
    watchers += seat.guest.watching ? 1 : 0;
  }
  if (others >= all_seats) return false;
  if (!guest.watching) return room.seats.players() < options.seats;
  // Where watchers have seats of their own, a crowd of them must not keep the players out.
  return options.watching_seats == 0 || watchers < options.watching_seats;
}

Admission admission_of(const RoomState& room, const Guest& guest) {
  const match::Identity person = guest.person();
  const bool has_pass = guest.owner || guest.ghost;
  if (!has_pass && room.access.is_kicked(person)) return Admission::kKicked;
  if (refuses_as_bot(room, guest)) return Admission::kNoBots;
  const protocol::RoomInfo& info = room.options.info;
  const bool is_checked =
      (info.locked || info.approval) && !has_pass && !room.access.is_admitted(person);
  if (is_checked && info.locked) return Admission::kLocked;
  if (!has_place_for(room, guest) || room.seats.id_of(guest.token)) return Admission::kFull;
  if (is_checked) {
    return room.seats.pending() < room.options.seats ? Admission::kPending : Admission::kFull;
  }
  return guest.watching || room.seats.players() < room.options.seats ? Admission::kReserved
                                                                     : Admission::kOnlyToWatch;
}

std::uint32_t reservation_expiry(const RoomState& room) {
  return room.tick_in(std::max(room.options.grace_seconds, room.options.hello_seconds));
}

bool is_absent(const RoomState& room, const Seat& seat) {
  return !seat.link || seat.expiry_tick <= room.tick_in(room.options.grace_seconds);
}

const Seat* abandoned_seat_of(const RoomState& room, const Guest& guest) {
  if (guest.ghost) return nullptr;
  const match::Identity person = guest.person();
  const std::uint32_t opening_ticks = kOpeningSeconds * room.world().rules.tick_rate;
  const Seat* found = nullptr;
  for (const Seat& seat : room.seats.all()) {
    const bool is_new =
        !seat.claimed && seat.expiry_tick + opening_ticks > reservation_expiry(room);
    if (is_new || !is_absent(room, seat) || !seat.belongs_to(person)) continue;
    if (found == nullptr || seat.guest.watching == guest.watching) found = &seat;
  }
  return found;
}

const Seat* replaceable_seat_of(const RoomState& room, const Guest& guest) {
  if (guest.ghost) return nullptr;
  const match::Identity person = guest.person();
  const Seat* found = nullptr;
  for (const Seat& seat : room.seats.all()) {
    if (seat.guest.watching != guest.watching || !seat.belongs_to(person)) continue;
    if (found == nullptr || is_absent(room, seat)) found = &seat;
  }
  return found;
}

// Nobody else may use an account's name. Strangers in a public room may share a name.
std::string distinct_name(const RoomState& room, const Guest& guest, match::PlayerId member) {
  const std::string& wanted = guest.profile.name;
  if (guest.account != 0 || guest.ghost || wanted.empty()) return wanted;
  const match::Identity person = guest.person();
  const auto is_taken = [&](const std::string& name) {
    const auto by_seat = [&](const Seat& seat) {
      return seat.guest.profile.name == name && seat.member != member && !seat.guest.ghost &&
             (room.options.party || seat.belongs_to(person));
    };
    const auto by_leaver = [&](const match::Player& gone) {
      return gone.profile.name == name && !gone.identity.is_same_person(person);
    };
    // The match keeps a leaver among its players until its next step.
    const auto by_new_leaver = [&](const match::Player& player) {
      return player.score.best_mass > 0 && by_leaver(player) && !room.seats.id_of_member(player.id);
    };
    return std::ranges::any_of(room.seats.all(), by_seat) ||
           std::ranges::any_of(room.match.state().players, by_new_leaver) ||
           std::ranges::any_of(room.match.state().departed, by_leaver);
  };
  std::string name = wanted;
  for (int number = 2; is_taken(name); ++number) {
    name = match::name_with_suffix(wanted, " (" + std::to_string(number) + ')');
  }
  return name;
}

}  // namespace coil::room
