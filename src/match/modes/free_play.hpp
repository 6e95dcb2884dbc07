// The open arena: anyone may play at any time, and it never ends.
#pragma once

#include <cstdint>

#include "match/modes/hooks.hpp"

namespace coil::match {

struct FreePlay : DefaultHooks {
  RoundStatus status(const State& state) const {
    if (state.world().tick >= podium_end_tick) return {};
    return {RoundPhase::kPodium, podium_end_tick};
  }

  std::uint32_t podium_end_tick = 0;  // the last round's podium is shown until then
};

template <class Stream>
bool serialize(Stream& stream, FreePlay& mode) {
  return stream.bits(mode.podium_end_tick, 32);
}

}  // namespace coil::match
