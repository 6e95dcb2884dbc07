#include "room/recording.hpp"

#include "room/room_state.hpp"

namespace coil::room {
namespace {

// Long enough to see the body burst.
constexpr int kSecondsAfterDeath = 2;

void hand_on_blocks(RoomState& room) {
  auto& [recorder, recent] = *room.recording;
  for (replay::RecordedBlock& recorded : recorder.finished) {
    if (recorded.place && room.options.party) room.records.events.round_blocks.push_back(recorded);
    recent.add(std::move(recorded), room.world().rules.tick_rate);
  }
  recorder.finished.clear();
}

}  // namespace

void step_match(RoomState& room, engine::Probe* probe, engine::Workers* workers) {
  if (!room.options.records) room.recording.reset();
  if (room.options.records && !room.recording) room.recording.emplace();

  if (room.recording) room.recording->recorder.before_step(room.match, room.commands);
  report(probe, "recording");
  room.match.step(room.commands, probe, workers);
  room.last_commands.swap(room.commands);
  room.commands.clear();
  if (!room.recording) return;
  room.recording->recorder.after_step(room.match);
  if (room.recording->recorder.finished.empty()) return;
  hand_on_blocks(room);
  report(probe, "recording");
}

void flush_recording(RoomState& room) {
  if (!room.recording) return;
  room.recording->recorder.flush();
  hand_on_blocks(room);
}

std::optional<replay::Clip> cut_clip(RoomState& room, const Seat& seat) {
  if (!room.recording) return std::nullopt;
  flush_recording(room);
  const int tick_rate = room.world().rules.tick_rate;
  const std::optional<std::uint32_t> death = seat.noticed_death_tick();
  const std::uint32_t end =
      std::min(death ? *death + kSecondsAfterDeath * tick_rate : UINT32_MAX, room.world().tick);
  const std::uint32_t start = end - std::min<std::uint32_t>(end, replay::kClipSeconds * tick_rate);
  auto clip = room.recording->recent.cut(std::max(start, seat.first_snake_tick), end);
  if (!clip) return std::nullopt;
  clip->header.subject = seat.member;
  clip->header.title = room.options.info.name;
  return clip;
}

}  // namespace coil::room
