// The last few minutes of a recording, from which clips are cut.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "replay/recorder.hpp"

namespace coil::replay {

inline constexpr int kClipSeconds = 30;
// For so long after a clip's end, it can still be cut.
inline constexpr int kClipKeptSeconds = 180;

struct Clip {
  Header header;
  std::vector<Block> blocks;
};

// It is slower than cutting the clip, and needs no room.
Replay to_replay(const Clip& clip);

class ClipBuffer {
 public:
  void add(RecordedBlock recorded, int tick_rate);
  // As much as it has of the time between these two ticks of the world.
  std::optional<Clip> cut(std::uint32_t first_world_tick, std::uint32_t last_world_tick) const;

 private:
  std::vector<RecordedBlock> blocks_;  // the first has a keyframe
};

}  // namespace coil::replay
