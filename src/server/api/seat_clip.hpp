// Asks a room for a seat's last half minute.
#pragma once

#include <optional>
#include <string>

#include "replay/file.hpp"

namespace coil::server {

class Rooms;

struct SeatClip {
  replay::Replay replay;
  std::optional<std::uint32_t> death_tick;  // of the room's world, if the clip ends with a death
};

enum class ClipEnd : std::uint8_t { kDeath, kDeathOrNow };

// Waits for the room's thread. Nothing if the seat, or that time, is gone.
std::optional<SeatClip> clip_of_seat(Rooms& rooms, const std::string& room,
                                     const std::string& token, ClipEnd end);

}  // namespace coil::server
