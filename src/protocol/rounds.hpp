// A private room's list of members, and its timed rounds: most kills wins, and then greatest size.
#pragma once

#include <span>
#include <vector>

#include "protocol/seat.hpp"

namespace coil::protocol {

class Rounds {
 public:
  void start(std::span<Seat> seats, std::uint32_t end_tick);
  void cut_short(std::uint32_t tick);
  bool running() const { return party_.phase == RoundPhase::kRunning; }
  std::uint32_t end_tick() const { return party_.end_tick; }

  // Someone who leaves a round keeps their score, on coming back and on the podium.
  void remember(const Seat& seat);
  void welcome(Seat& seat);

  // After each tick. True when party() has changed.
  bool update(std::span<Seat> seats, const arena::World& world);
  const Party& party() const { return told_; }

 private:
  std::vector<Member> find_podium(std::span<const Seat> seats) const;

  std::vector<Seat> departed_;
  Party party_;
  Party told_;
  std::uint32_t next_telling_tick_ = 0;
};

}  // namespace coil::protocol
