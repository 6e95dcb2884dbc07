// Steps a match with no room around it.
#pragma once

#include <vector>

#include "match/match.hpp"

namespace coil::match {

// The commands go with the first of the ticks.
inline void step(Match& match, const std::vector<Command>& commands, int ticks = 1) {
  match.step(commands);
  for (int tick = 1; tick < ticks; ++tick) {
    match.step({});
  }
}

}  // namespace coil::match
