// A day's challenge: a seed and a twist, which together give one round against bots.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "match/match.hpp"

namespace coil::daily {

inline constexpr int kSeconds = 180;
inline constexpr int kScorePerKill = 100;

struct Twist {
  std::string_view mode;
  std::string_view preset;  // of the rules
  bool power_ups;
  int bots;
  int score_per_point;  // of the mode's own
};

// The days take them in turn. Their number is no multiple of 7, so a weekday's twist changes.
inline constexpr auto kTwists = std::to_array<Twist>({
    {"free", "feast", false, 14, 0},
    {"hill", "classic", true, 9, 5},
    {"royale", "classic", false, 19, 50},
    {"teams", "crowded", false, 11, 0},
    {"free", "fast", true, 14, 0},
    {"hill", "fast", false, 9, 5},
    {"free", "crowded", true, 17, 0},
    {"royale", "feast", true, 19, 50},
    {"teams", "fast", true, 13, 0},
    {"free", "hardcore", false, 12, 0},
    {"hill", "feast", false, 11, 5},
});

struct Challenge {
  std::uint32_t seed = 0;
  std::uint32_t twist = 0;  // a place in kTwists
};

// The same on every server, whatever its own rules. The round starts once a player is active.
match::MatchOptions match_options(const Challenge& challenge);

// The greatest size, and so much for each kill and each point.
std::int64_t score_of(const Challenge& challenge, const match::Score& score);

}  // namespace coil::daily
