// The list of modes. A mode is a value, so it is part of a match's snapshot.
#pragma once

#include <variant>

#include "match/modes/free_play.hpp"
#include "match/modes/timed_round.hpp"

namespace coil::match {

using Mode = std::variant<FreePlay, TimedRound>;

inline RoundStatus status_of(const Mode& mode, const State& state) {
  return std::visit([&](const auto& hooks) { return hooks.status(state); }, mode);
}

inline bool is_round(const Mode& mode) {
  return !std::holds_alternative<FreePlay>(mode);
}

}  // namespace coil::match
