// What a room does when the server's admins ask.
#include "room/links.hpp"
#include "room/room.hpp"
#include "room/seating.hpp"

namespace coil::room {
namespace {

Seat* find_seat(RoomState& room, const std::string& token) {
  return room.seats.find(room.seats.id_of(token));
}

}  // namespace

void Room::dismiss(const std::string& token, engine::CloseReason reason,
                   const std::optional<protocol::Dismissal>& note) {
  if (const SeatId id = state_.seats.id_of(token)) dismiss_seat(state_, id, reason, note);
}

void Room::freeze(const std::string& token, bool frozen) {
  Seat* seat = find_seat(state_, token);
  if (seat == nullptr || !seat->snake) return;
  seat->frozen_by_admin = frozen;
  send_seating(state_, *seat);
  if (frozen) {
    submit(match::FreezeSnake{seat->snake});
  } else if (!seat->awaited) {
    submit(match::ThawSnake{seat->snake});
  }
}

void Room::kill(const std::string& token, arena::Cause cause) {
  if (const Seat* seat = seat_of(token)) submit(match::KillSnake{seat->snake, cause});
}

void Room::rename(const std::string& token, const std::string& name) {
  Seat* seat = find_seat(state_, token);
  if (seat == nullptr) return;
  seat->guest.profile.name = name;
  update_player(state_, *seat);
}

void Room::strike_record(const std::string& token) {
  Seat* seat = find_seat(state_, token);
  if (seat == nullptr) return;
  seat->guest.tally = {};
  seat->life.people_killed = 0;
  seat->life.off_the_record = static_cast<bool>(seat->snake);
}

void Room::demote(const std::string& token) {
  Seat* seat = find_seat(state_, token);
  if (seat == nullptr) return;
  if (seat->guest.ghost && !seat->guest.projector)
    return dismiss(token, engine::CloseReason::kForbidden);
  if (std::exchange(seat->guest.admin, false)) send_seating(state_, *seat);
}

void Room::disqualify(const std::string& browser, match::AccountId account) {
  submit(match::Disqualify{match::Identity::of(browser, account)});
  ++state_.revision;
}

}  // namespace coil::room
