#include "replay/clip_buffer.hpp"

#include <algorithm>

namespace coil::replay {
namespace {

// The place of the last block from which this tick can be reached, or else 0.
std::ptrdiff_t keyframe_before(std::span<const RecordedBlock> blocks, std::uint32_t tick) {
  std::ptrdiff_t found = 0;
  for (std::ptrdiff_t i = 0; i < std::ssize(blocks) && blocks[i].world_tick <= tick; ++i) {
    if (!blocks[i].block.keyframe.empty()) found = i;
  }
  return found;
}

}  // namespace

Replay to_replay(const Clip& clip) {
  Replay replay{clip.header};
  for (const Block& block : clip.blocks) {
    replay.parts.push_back(to_part(block));
  }
  return replay;
}

void ClipBuffer::add(RecordedBlock recorded, int tick_rate) {
  const std::uint32_t kept_ticks = (kClipKeptSeconds + kClipSeconds) * tick_rate;
  const std::uint32_t oldest = recorded.world_tick - std::min(recorded.world_tick, kept_ticks);
  blocks_.push_back(std::move(recorded));
  blocks_.erase(blocks_.begin(), blocks_.begin() + keyframe_before(blocks_, oldest));
}

std::optional<Clip> ClipBuffer::cut(std::uint32_t first_world_tick,
                                    std::uint32_t last_world_tick) const {
  Clip clip{{.playback = playback_id(), .last_tick = 0}};
  for (const auto& [block, start, place] :
       std::span(blocks_).subspan(keyframe_before(blocks_, first_world_tick))) {
    if (start >= last_world_tick) break;
    clip.blocks.push_back(block);
    // The clip's own clock leaves out pauses.
    clip.header.first_tick += std::clamp(first_world_tick, start, start + block.ticks) - start;
    clip.header.last_tick += std::min(last_world_tick - start, block.ticks);
  }
  if (clip.header.last_tick <= clip.header.first_tick) return std::nullopt;
  return clip;
}

}  // namespace coil::replay
