// Writes a match's ticks into blocks, with nothing in them that identifies a person but `names`.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "match/match.hpp"
#include "replay/block.hpp"
#include "replay/pseudonyms.hpp"
#include "replay/steering_codec.hpp"

namespace coil::replay {

class BlockWriter {
 public:
  // Only at the start of a block.
  void add_keyframe(const match::Match& match, bool jumps);
  // Before and after each step.
  void add_commands(const match::Match& match, std::span<const match::Command> commands);
  void add_kills(const match::Match& match);

  std::uint32_t ticks() const { return block_.ticks; }
  bool empty() const { return block_.ticks == 0 && block_.keyframe.empty(); }
  // The writer keeps its memory for the next block.
  Block finish();

 private:
  void add_command(match::Command command);
  void add_steering(const arena::World& world);

  Block block_;
  engine::BitWriter commands_;
  SteeringCodec steering_;
  Pseudonyms pseudonyms_;
  std::vector<std::optional<arena::Steer>> steers_;  // of this tick, by the index of the snake's id
};

}  // namespace coil::replay
