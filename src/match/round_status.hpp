// What a mode tells the players of its round.
#pragma once

#include <cstdint>

namespace coil::match {

// The numbers cross the wire and are kept in saved rooms, so they never change.
enum class RoundPhase : std::uint8_t { kFreePlay = 0, kRunning = 1, kPodium = 2 };

struct RoundStatus {
  RoundPhase phase = RoundPhase::kFreePlay;
  std::uint32_t end_tick = 0;  // of the phase; 0 in free play
};

}  // namespace coil::match
