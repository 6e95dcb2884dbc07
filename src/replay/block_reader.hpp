// Reads what a BlockWriter wrote, and puts the names back.
#pragma once

#include <optional>
#include <vector>

#include "match/match.hpp"
#include "replay/block.hpp"
#include "replay/steering_codec.hpp"

namespace coil::replay {

// The block must outlive it. Each call fails if the block is damaged.
class BlockReader {
 public:
  explicit BlockReader(const Block& block) : block_(&block), commands_(bytes_of(block.commands)) {}

  std::optional<match::Match> read_keyframe() const;
  // The commands for the next step of this world.
  bool read_commands(const arena::World& world, std::vector<match::Command>& commands);

  std::uint32_t ticks_left() const { return block_->ticks - ticks_read_; }

 private:
  bool read_name(match::Profile& profile);
  std::string name_at(std::size_t place) const;

  const Block* block_;
  engine::BitReader commands_;
  SteeringCodec steering_;
  std::uint32_t ticks_read_ = 0;
};

}  // namespace coil::replay
