// What can be kept of a match where its snapshot cannot: the players, their scores and sizes, and
// the round's clock. It means the same under every simulation version, and is part of a saved room.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "match/player.hpp"
#include "match/round.hpp"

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
  std::optional<arena::Level> bot;
  arena::Team team = 0;
  bool team_is_fixed = false;
};

struct Summary {
  std::vector<PlayerSummary> players;
  std::vector<PlayerSummary> departed;
  std::vector<PlayerSummary> results;
  RoundPhase phase = RoundPhase::kFreePlay;
  std::uint32_t phase_ms_left = 0;
  std::uint32_t phase_ms_gone = 0;
  bool paused = false;
  // These four are of the running round, or else of the last one.
  std::string mode = "free";
  int teams = 0;
  std::vector<std::int32_t> team_points;
  arena::Team winning_team = 0;
  Series series;
  std::vector<PlayerSummary> standings;
};

}  // namespace coil::match
