// Seats being taken, handed back and freed, and who owns a private room.
#pragma once

#include <optional>

#include "room/admission.hpp"

namespace coil::room {

// With no check of whether there is a place for it.
SeatId add_seat(RoomState& room, SavedSeat saved);

void reserve_seat(RoomState& room, Guest guest, Admission admission);
// When a link sits down. Only the first one gets a snake by that.
void claim_seat(RoomState& room, Seat& seat);
// Ends a seat's wait for approval. False if the room has no place for it.
bool admit_seat(RoomState& room, SeatId id);
const Seat& reclaim_seat(RoomState& room, SeatId id, Guest guest);

// Tells the match the seat's present name, skin and person.
void update_player(RoomState& room, Seat& seat);

// For a seat without a snake. One that is watching already moves on to the next snake.
void start_watching(RoomState& room, Seat& seat);

// Takes the seat's snake from it, and records that life.
void end_life(RoomState& room, SeatId id, const LifeEnd& end);
// Ends the life of the seat's snake, if it has one. The snake dies on the next tick.
void abandon_snake(RoomState& room, SeatId id, bool died);

void free_seat(RoomState& room, SeatId id, engine::CloseReason reason);
// Frees the seat, and keeps the reason for a player whose link is down.
void dismiss_seat(RoomState& room, SeatId id, engine::CloseReason reason,
                  const std::optional<protocol::Dismissal>& note = std::nullopt);

// Once the owner and the co-hosts have gone, whoever has been here longest stands in until one of
// them comes back. An event has no stand-in.
void update_owner(RoomState& room);

}  // namespace coil::room
