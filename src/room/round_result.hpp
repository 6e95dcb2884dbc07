// What a round of a private room came to, for those who keep its results.
#pragma once

#include <vector>

#include "match/player.hpp"
#include "match/round.hpp"

namespace coil::room {

struct RoundResult {
  match::Series series;
  match::Round round;
  std::vector<match::Player> results;    // best first
  std::vector<match::Player> standings;  // of the series so far, best first
};

}  // namespace coil::room
