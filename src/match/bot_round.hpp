// One seeded round of bots, with no room around it.
#pragma once

#include <cstdint>

#include "match/match.hpp"

namespace coil::match {

struct BotRound {
  std::uint64_t seed = 1;
  int bots = 24;  // easy, medium and hard by turns
  int seconds = kUsualRoundSeconds;
  ModeIndex mode = kFreeMode;
  int teams = 0;  // the nearest number that the mode allows is used
  bool power_ups = false;
};

// Returns the match as the round has left it. The winner is the first of its results.
Match play_bot_round(const BotRound& round);

}  // namespace coil::match
