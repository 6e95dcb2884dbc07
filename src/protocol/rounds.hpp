// A private room's list of members, and its timed rounds: most kills wins, and then greatest size.
#pragma once

#include <span>

#include "protocol/seat.hpp"

namespace coil::protocol {

class Rounds {
 public:
  void start(std::span<Seat> seats, std::uint32_t end_tick);
  bool running() const { return party_.phase == RoundPhase::kRunning; }

  // After each tick. True when party() has changed.
  bool update(std::span<Seat> seats, const arena::World& world);
  const Party& party() const { return told_; }

 private:
  Party party_;
  Party told_;
  std::uint32_t next_telling_tick_ = 0;
};

}  // namespace coil::protocol
