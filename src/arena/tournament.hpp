// Plays the bots' levels against each other under the default rules, and counts their scores.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "arena/bots/bot.hpp"

namespace coil::arena {

struct Tournament {
  std::uint64_t seed = 1;
  int bots_per_level = 20;  // one that dies is replaced at once
  int seconds = 1200;
};

struct LevelScore {
  int kills = 0;
  int deaths = 0;
  int border_deaths = 0;
  double mass_mean = 0;

  // A level that never died counts as having died once.
  double kills_per_death() const { return static_cast<double>(kills) / std::max(deaths, 1); }
  double border_share() const { return static_cast<double>(border_deaths) / std::max(deaths, 1); }
};

// In the order of Level.
std::array<LevelScore, kLevelCount> play_tournament(const Tournament& tournament);

}  // namespace coil::arena
