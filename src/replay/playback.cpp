#include "replay/playback.hpp"

#include <algorithm>

namespace coil::replay {

std::variant<Playback, Fault> Playback::open(Replay replay) {
  if (replay.header.playback != playback_id()) return Fault::kOtherPlayback;
  std::vector<Block> blocks;
  for (Part& part : replay.parts) {
    std::optional<Block> block = to_block(std::move(part));
    if (!block) return Fault::kDamaged;
    blocks.push_back(std::move(*block));
  }
  if (blocks.empty()) return Fault::kDamaged;
  Playback playback(std::move(replay.header), std::move(blocks));
  if (!playback.restore(0)) return Fault::kDamaged;
  return playback;
}

Playback::Playback(Header header, std::vector<Block> blocks)
    : header_(std::move(header)), blocks_(std::move(blocks)), reader_(blocks_.front()) {
  for (const Block& block : blocks_) {
    block_starts_.push_back(block_starts_.back() + block.ticks);
  }
  header_.last_tick = std::min(header_.last_tick, block_starts_.back());
  header_.first_tick = std::min(header_.first_tick, header_.last_tick);
}

bool Playback::restore(std::size_t block) {
  block_ = block;
  reader_ = BlockReader(blocks_[block]);
  std::optional<match::Match> restored = reader_.read_keyframe();
  if (restored) match_.emplace(std::move(*restored));
  return restored.has_value();
}

Playback::Step Playback::step() {
  if (reader_.ticks_left() == 0) {
    const Block& next = blocks_[block_ + 1];
    if (next.jumps || next.ticks == 0) return restore(block_ + 1) ? Step::kJump : Step::kDamaged;
    reader_ = BlockReader(blocks_[++block_]);
  }
  if (!reader_.read_commands(match_->world(), commands_)) return Step::kDamaged;
  match_->step(commands_);
  return Step::kTick;
}

bool Playback::seek(std::uint32_t to) {
  to = std::min(to, block_starts_.back());
  std::size_t from = 0;
  for (std::size_t block = 0; block < blocks_.size() && block_starts_[block] <= to; ++block) {
    if (!blocks_[block].keyframe.empty()) from = block;
  }
  if ((from > block_ || to < tick()) && !restore(from)) return false;
  while (tick() < to) {
    if (step() == Step::kDamaged) return false;
  }
  return true;
}

std::optional<Fault> Playback::verify() {
  if (!restore(0)) return Fault::kDamaged;
  while (true) {
    if (reader_.ticks_left() == 0) {
      const std::uint64_t recorded = blocks_[block_].hash;
      if (recorded != 0 && recorded != match_->hash()) return Fault::kDiverges;
      if (has_ended()) return std::nullopt;
      const Block& next = blocks_[block_ + 1];
      if (!next.keyframe.empty() && !next.jumps) {
        const std::optional<match::Match> keyframe = BlockReader(next).read_keyframe();
        if (!keyframe) return Fault::kDamaged;
        if (keyframe->hash() != match_->hash()) return Fault::kDiverges;
      }
    }
    if (step() == Step::kDamaged) return Fault::kDamaged;
  }
}

}  // namespace coil::replay
