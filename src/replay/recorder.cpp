#include "replay/recorder.hpp"

namespace coil::replay {
namespace {

// A crash loses at most this much.
constexpr float kBlockSeconds = 10;

// A seek plays on from the last keyframe, so keyframes are spaced by the work that this takes.
constexpr std::uint64_t kSnakeTicksBetweenKeyframes = 75'000;
// A large room's keyframes are large, and a clip of a small one holds all since the last.
constexpr float kMinKeyframeSeconds = 30;
constexpr float kMaxKeyframeSeconds = 120;

}  // namespace

void Recorder::before_step(const match::Match& match, std::span<const match::Command> commands) {
  if (!std::exchange(started_, true)) {
    // A restored match may be in mid-round.
    const match::Series& series = match.state().series;
    if (match.round().is_running()) place_ = {series.number, series.round};
    start_keyframe(match, true);
  }
  if (!skipping_) writer_.add_commands(match, commands);
}

void Recorder::after_step(const match::Match& match) {
  const arena::World& world = match.world();
  const bool stands_still = world.rules.paused && match.round().resume_ticks == 0;
  const bool changes_round =
      match.events().round_started || (place_ && !match.round().is_running());
  if (skipping_) {
    if (stands_still && !changes_round) return;
    start_keyframe(match, true);
  } else {
    writer_.add_kills(match);
    snake_ticks_ += world.snakes.size();
  }

  const auto has_passed = [&](float seconds) {
    return std::cmp_greater_equal(world.tick - keyframe_tick_, world.rules.ticks(seconds));
  };
  if (changes_round) {
    follow_rounds(match);
  } else if (has_passed(snake_ticks_ >= kSnakeTicksBetweenKeyframes ? kMinKeyframeSeconds
                                                                    : kMaxKeyframeSeconds)) {
    start_keyframe(match, false);
  }
  skipping_ = stands_still;
  if (skipping_ || std::cmp_greater_equal(writer_.ticks(), world.rules.ticks(kBlockSeconds)))
    flush();
}

void Recorder::follow_rounds(const match::Match& match) {
  flush();
  if (std::exchange(place_, std::nullopt)) finished.back().block.hash = match.hash();
  if (!match.round().is_running()) return;
  place_ = {match.state().series.number, match.state().series.round};
  start_keyframe(match, false);
}

void Recorder::start_keyframe(const match::Match& match, bool jumps) {
  flush();
  writer_.add_keyframe(match, jumps);
  world_tick_ = keyframe_tick_ = match.world().tick;
  snake_ticks_ = 0;
}

void Recorder::flush() {
  if (writer_.empty()) return;
  finished.push_back({writer_.finish(), world_tick_, place_});
  world_tick_ += finished.back().block.ticks;
  if (place_) ++place_->block;
}

Replay replay_of_round(std::span<const RecordedBlock> blocks) {
  Replay replay{round_header()};
  for (const RecordedBlock& recorded : blocks) {
    if (recorded.place) replay.parts.push_back(to_part(recorded.block));
  }
  return replay;
}

}  // namespace coil::replay
