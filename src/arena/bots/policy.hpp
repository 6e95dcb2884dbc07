// The built-in bots. A policy is a function of an observation and the bot's own memory.
#pragma once

#include <array>

#include "arena/bots/bot.hpp"
#include "arena/observation.hpp"

namespace coil::arena {

struct Policy {
  float interval_seconds;  // between decisions: the reaction time that makes a bot beatable
  Steer (*decide)(const Observation&, Bot&);
};

// In the order of Level.
extern const std::array<Policy, kLevelCount> kPolicies;

inline const Policy& policy_of(Level level) {
  return kPolicies[static_cast<std::size_t>(level)];
}

}  // namespace coil::arena
