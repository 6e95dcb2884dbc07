// What can be kept of a match where its snapshot cannot: the players, their scores and sizes, and
// the round's clock. It means the same under every simulation version, and is part of a saved room.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "match/player.hpp"
#include "match/round_status.hpp"

namespace coil::match {

struct LifeSummary {
  std::int32_t mass = 0;
  std::int32_t peak_mass = 0;
  std::int32_t kills = 0;
  std::uint32_t seconds = 0;
  bool frozen = false;
};

struct PlayerSummary {
  PlayerId id = 0;
  Identity identity;
  Profile profile;
  Score score;
  std::optional<LifeSummary> life;
};

struct Summary {
  std::vector<PlayerSummary> players;
  std::vector<PlayerSummary> departed;
  std::vector<PlayerSummary> results;
  RoundPhase phase = RoundPhase::kFreePlay;
  std::uint32_t phase_ms_left = 0;
};

}  // namespace coil::match
