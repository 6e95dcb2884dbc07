// What a room records: its last minutes, for clips, and a private room's rounds.
#pragma once

#include <optional>

#include "replay/clip_buffer.hpp"

namespace coil::room {

struct RoomState;
struct Seat;

struct Recording {
  replay::Recorder recorder;
  replay::ClipBuffer recent;
};

// Steps the match with the commands that are waiting.
void step_match(RoomState& room, engine::Probe* probe, engine::Workers* workers);
// Hands on all that has been recorded so far.
void flush_recording(RoomState& room);

// The half minute up to the seat's death, or else up to now, but not before its first snake.
// Nothing if the room does not record, or no longer has that time.
std::optional<replay::Clip> cut_clip(RoomState& room, const Seat& seat);

}  // namespace coil::room
