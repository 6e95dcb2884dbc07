// Who gets a seat, who gets their own seat back, and under which name. Nothing here changes a room.
#pragma once

#include <cstdint>
#include <string>

#include "room/room_state.hpp"

namespace coil::room {

enum class Admission : std::uint8_t {
  kReserved,
  kOnlyToWatch,  // an owner asked to play, and the players' seats are taken
  kFull,
  kKicked,
  kLocked,
  kNoBots,
  kPending,  // the seat waits for a host's approval
};

bool refuses_as_bot(const RoomState& room, const Guest& guest);

// Whether there is a seat of the kind that the guest asks for.
bool has_place_for(const RoomState& room, const Guest& guest);

Admission admission_of(const RoomState& room, const Guest& guest);

// When a seat that is reserved now expires, if no link sits down in it.
std::uint32_t reservation_expiry(const RoomState& room);

// Whether the seat has no link, or a link that has gone silent.
bool is_absent(const RoomState& room, const Seat& seat);

// The seat that this person has left behind, as by closing a tab. Null if there is none.
const Seat* abandoned_seat_of(const RoomState& room, const Guest& guest);
// A seat of theirs that is of the kind they ask for, even if a link still uses it.
const Seat* replaceable_seat_of(const RoomState& room, const Guest& guest);

// The guest's name, with a number added if someone other than `member` has it.
std::string distinct_name(const RoomState& room, const Guest& guest, match::PlayerId member);

}  // namespace coil::room
