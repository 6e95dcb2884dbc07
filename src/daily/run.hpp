// One player's try at a challenge: all that they decided, and what that comes to.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "daily/challenge.hpp"
#include "replay/file.hpp"

namespace coil::daily {

inline constexpr match::PlayerId kPlayer = 1;

// A command's code. Below kBoost it is a heading. From there it is a heading with boost.
inline constexpr std::uint32_t kBoost = 1 << arena::kHeadingBits;
inline constexpr std::uint32_t kSpawn = 2 * kBoost;

struct RunCommand {
  std::uint32_t tick = 0;  // of the step that takes it, from 1
  std::uint32_t code = 0;  // at most kSpawn
};

// In the order of their ticks.
using Run = std::vector<RunCommand>;

// Adds what the player decided, of the commands that the step to this tick took.
void add_to_run(Run& run, std::uint32_t tick, std::span<const match::Command> commands);

struct Outcome {
  match::Score figures;
  std::int64_t score = 0;
  std::uint64_t hash = 0;  // of the match at the end
  replay::Replay replay;
};

// Plays the whole round. Any list of commands is a run: one that makes no sense changes nothing.
Outcome play_run(const Challenge& challenge, const Run& run, const match::Profile& profile,
                 match::AccountId account);

}  // namespace coil::daily
