// A room as it is kept over a restart, or sent to another node. Only the snapshot is tied to one
// simulation version. The names of the other members, all the way down, are a stored format.
#pragma once

#include <cstdint>
#include <vector>

#include "match/match.hpp"
#include "room/access.hpp"
#include "room/seat.hpp"

namespace coil::room {

struct SavedRoom {
  // Leaves what survives a crash. Who was alive changes too often to be kept, so each client that
  // was playing asks for a new snake.
  void drop_snakes() {
    snapshot.clear();
    for (SavedSeat& seat : seats) {
      seat.claimed = true;
      seat.wants_snake = false;
      seat.death_notice.reset();
    }
    for (match::PlayerSummary& player : summary.players) {
      player.life.reset();
    }
  }

  std::vector<SavedSeat> seats;
  match::PlayerId last_member = 0;
  Access access;
  match::Summary summary;
  match::Snapshot snapshot;  // may be empty
};

// How much of a saved room's match came back.
enum class Restored : std::uint8_t {
  kExactly,
  // There was no snapshot, or it is of another simulation version, tick rate or kind of field.
  kFromSummary,
  // The snapshot was damaged. The snakes are lost, as after a crash.
  kDamaged,
};

}  // namespace coil::room
