// One seeded round of bots, with no room around it.
#pragma once

#include <cstdint>

#include "match/match.hpp"

namespace coil::match {

struct BotRound {
  std::uint64_t seed = 1;
  int bots = 24;  // easy, medium and hard by turns; each gets a new snake as soon as it dies
  int seconds = 180;
};

// Returns the match as the round has left it. The winner is the first of its results.
Match play_bot_round(const BotRound& round);

}  // namespace coil::match
