// Which mode a match is in, where its round stands, and the series that the round belongs to.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "arena/snake.hpp"

namespace coil::match {

// A place in kModes. It may differ between builds, so what is stored holds the mode's key.
using ModeIndex = std::uint8_t;
inline constexpr ModeIndex kFreeMode = 0;

inline constexpr int kMinTeams = 2;
inline constexpr int kUsualRoundSeconds = 180;
inline constexpr int kMaxRoundSeconds = 24 * 3600;
inline constexpr int kMaxSeriesRounds = 50;
inline constexpr int kPodiumSeconds = 12;

struct ModeSettings {
  ModeIndex mode = kFreeMode;
  int teams = 0;
  // If not 0, rounds of this length follow each other for as long as people play.
  int auto_round_seconds = 0;

  friend bool operator==(const ModeSettings&, const ModeSettings&) = default;
};

// The numbers cross the wire and are kept in saved rooms, so they never change.
enum class RoundPhase : std::uint8_t { kFreePlay = 0, kRunning = 1, kPodium = 2 };

// By team, from team 1.
using TeamPoints = std::array<std::int32_t, arena::kMaxTeams>;

struct Round {
  bool is_running() const { return phase == RoundPhase::kRunning; }
  std::uint32_t ticks_left() const { return ticks - std::min(tick, ticks); }

  RoundPhase phase = RoundPhase::kFreePlay;
  // The phase's own clock, which stands still in a pause, and its length.
  std::uint32_t tick = 0;
  std::uint32_t ticks = 0;
  std::uint32_t resume_ticks = 0;  // until a pause ends; 0 if its end has not been asked for

  // The rest is of the running round, or else of the last one.
  ModeIndex mode = kFreeMode;
  int teams = 0;
  TeamPoints team_points{};
  arena::Team winning_team = 0;  // 0 until the end, and after a draw
};

// A round that is started alone is a series of one.
struct Series {
  bool goes_on() const { return round < rounds; }

  int number = 0;  // counts the match's series
  int round = 0;   // the running or last one, from 1
  int rounds = 0;
  int round_seconds = 0;
  int break_seconds = kPodiumSeconds;
};

}  // namespace coil::match
