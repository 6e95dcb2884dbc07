// What each command does.
#pragma once

#include <vector>

#include "match/commands.hpp"
#include "match/rounds.hpp"

namespace coil::match {

struct CommandTarget {
  State& state;
  Mode& mode;
  std::vector<PlayerId>& spawning;  // who gets a snake once all the commands are applied
  RoundRequests round;
};

void apply_command(const Command& command, CommandTarget& target);

}  // namespace coil::match
