// A private room's list of members, and its timed rounds: most kills wins, and then greatest size.
#pragma once

#include <span>
#include <vector>

#include "room/seat.hpp"

namespace coil::room {

// The scores that no present seat holds.
struct PastScores {
  std::vector<Seat> departed;  // of those who have left the running round
  std::vector<Seat> results;   // of the last round, as it ended
};

class Rounds {
 public:
  void start(std::span<Seat> seats, std::uint32_t end_tick);
  void cut_short(std::uint32_t tick);
  bool running() const { return party_.phase == protocol::RoundPhase::kRunning; }
  std::uint32_t end_tick() const { return party_.end_tick; }

  // Someone who leaves a round keeps their score, on coming back and on the podium.
  void remember(const Seat& seat);
  // Drops the past scores of whoever uses this browser or this account.
  void disqualify(const std::string& browser, match::AccountId account);

  // After each tick. True when party() has changed.
  bool update(std::span<Seat> seats, const arena::World& world);
  const protocol::Party& party() const { return told_; }

  // For a room that moves.
  const PastScores& past_scores() const { return past_; }
  void restore(PastScores scores) { past_ = std::move(scores); }

 private:
  void merge_scores(std::span<Seat> seats);
  void finish(std::span<Seat> seats, const arena::World& world);
  void list_members(std::span<const Seat> seats);

  PastScores past_;
  protocol::Party party_;
  protocol::Party told_;
  std::uint32_t next_telling_tick_ = 0;
};

}  // namespace coil::room
