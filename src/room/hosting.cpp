// What a private room does when its hosts ask.
#include <algorithm>
#include <vector>

#include "room/links.hpp"
#include "room/room.hpp"
#include "room/seating.hpp"

namespace coil::room {

using protocol::Role;

bool Room::is_member(match::PlayerId member) const {
  const Seat* seat = state_.seats.find(state_.seats.id_of_member(member));
  return seat != nullptr && !seat->guest.ghost;
}

bool Room::kick(match::PlayerId member, Role by) {
  const auto may_be_kicked = [by](const Seat& seat) {
    return seat.role() < by && !seat.guest.ghost;
  };
  const Seat& victim = state_.seats[state_.seats.id_of_member(member)];
  if (!may_be_kicked(victim)) return false;
  const match::Identity person = victim.person;
  state_.access.add_kick(person, by == Role::kStandIn);
  state_.seats.each_removable([&](SeatId id, const Seat& seat) {
    if (may_be_kicked(seat) && (seat.member == member || seat.person.overlaps(person))) {
      dismiss_seat(state_, id, engine::CloseReason::kKicked);
    }
  });
  return true;
}

bool Room::admit(match::PlayerId member) {
  return admit_seat(state_, state_.seats.id_of_member(member));
}

void Room::decline(match::PlayerId member) {
  const SeatId id = state_.seats.id_of_member(member);
  if (state_.seats[id].pending) dismiss_seat(state_, id, engine::CloseReason::kDeclined);
}

void Room::admit_all() {
  std::vector<match::PlayerId> waiting;
  for (const Seat& seat : seats()) {
    if (seat.pending) waiting.push_back(seat.member);
  }
  std::ranges::sort(waiting);
  for (const match::PlayerId member : waiting) {
    admit(member);
  }
}

void Room::set_co_host(match::PlayerId member, bool co_host) {
  const match::Identity person = state_.seats[state_.seats.id_of_member(member)].person;
  state_.access.set_co_host(person, co_host);
  for (Seat& seat : state_.seats.all()) {
    if (seat.is_hidden() || (seat.member != member && !seat.belongs_to(person))) continue;
    seat.co_host = co_host;
    send_seating(state_, seat);
  }
  ++state_.revision;
}

}  // namespace coil::room
