// Records a match as it is played. It decides where blocks end, and which have a keyframe.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "replay/block_writer.hpp"

namespace coil::replay {

// Where a block belongs in the recording of a round. Block 0 has a keyframe.
struct RoundPlace {
  int series = 0;
  int round = 0;
  int block = 0;
};

struct RecordedBlock {
  Block block;
  std::uint32_t world_tick = 0;     // before its first step
  std::optional<RoundPlace> place;  // none between rounds
};

class Recorder {
 public:
  // Call these two around each step of the match.
  void before_step(const match::Match& match, std::span<const match::Command> commands);
  void after_step(const match::Match& match);
  // All three at once.
  void step(match::Match& match, std::span<const match::Command> commands) {
    before_step(match, commands);
    match.step(commands);
    after_step(match);
  }
  // Ends the open block now.
  void flush();

  // The blocks that have ended, in order, for the caller to take.
  std::vector<RecordedBlock> finished;

 private:
  void start_keyframe(const match::Match& match, bool jumps);
  void follow_rounds(const match::Match& match);

  BlockWriter writer_;
  bool started_ = false;
  bool skipping_ = false;         // a pause, which may last for days
  std::uint32_t world_tick_ = 0;  // at which the open block began
  std::uint32_t keyframe_tick_ = 0;
  std::uint64_t snake_ticks_ = 0;  // since the last keyframe
  std::optional<RoundPlace> place_;
};

// A round starts on an empty field, so it is shown from the tick on which its snakes appear.
inline Header round_header() {
  return {.playback = playback_id(), .first_tick = 1};
}

// The blocks that belong to a round, as a replay. There must be just one round among them.
Replay replay_of_round(std::span<const RecordedBlock> blocks);

}  // namespace coil::replay
