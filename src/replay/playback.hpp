// Plays a replay: the match at any of its ticks.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "replay/block_reader.hpp"

namespace coil::replay {

class Playback {
 public:
  // It starts at the replay's first keyframe.
  static std::variant<Playback, Fault> open(Replay replay);

  // The header's ticks are within what was recorded.
  const Header& header() const { return header_; }
  std::span<const Block> blocks() const { return blocks_; }
  // The same object for as long as the playback stays where it is.
  const match::Match& match() const { return *match_; }
  std::uint32_t tick() const { return block_starts_[block_ + 1] - reader_.ticks_left(); }
  std::uint32_t recorded_ticks() const { return block_starts_.back(); }
  bool has_ended() const { return reader_.ticks_left() == 0 && block_ + 1 == blocks_.size(); }

  // A jump takes no tick, and the match after it does not follow from the one before.
  enum class Step : std::uint8_t { kTick, kJump, kDamaged };
  // It must not have ended.
  Step step();
  // False if the replay is damaged.
  bool seek(std::uint32_t to);

  // Plays it to its end, and compares the match with each keyframe and hash on the way.
  std::optional<Fault> verify();

 private:
  Playback(Header header, std::vector<Block> blocks);
  bool restore(std::size_t block);

  Header header_;
  std::vector<Block> blocks_;
  std::vector<std::uint32_t> block_starts_{0};  // and then the end
  std::size_t block_ = 0;
  BlockReader reader_;
  std::optional<match::Match> match_;
  std::vector<match::Command> commands_;
};

}  // namespace coil::replay
