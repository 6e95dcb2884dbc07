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

// Steps the match, and may record it.
using Stepper = std::function<void(Match&, std::span<const Command>)>;

// Returns the match as the round has left it. The winner is the first of its results.
Match play_bot_round(
    const BotRound& round,
    const Stepper& step = [](Match& match, auto commands) { match.step(commands); });

}  // namespace coil::match
