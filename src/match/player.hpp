// Someone who takes part in a match. A player outlives their snakes.
#pragma once

#include <cstdint>
#include <optional>

#include "arena/bots/bot.hpp"
#include "engine/entities.hpp"
#include "match/identity.hpp"
#include "match/profile.hpp"

namespace coil::match {

// Chosen by whoever sends the Join command, and never used twice in a match. 0 is nobody.
using PlayerId = std::uint32_t;
// The ids from here on are the match's own, for the bots that it enters in a round.
inline constexpr PlayerId kFirstBotId = 1 << 30;

// No figure of a score goes past this.
inline constexpr std::int32_t kMaxScore = 1 << 29;

// In a round. A row of a series' standings holds the sums, and the greatest size.
struct Score {
  bool has_played() const { return best_mass > 0; }

  std::int32_t kills = 0;
  std::int32_t best_mass = 0;  // 0 until the player has had a snake in the round
  std::int32_t points = 0;     // the mode says what they are for
  std::int32_t deaths = 0;
  // The player's team as of half time. Whoever comes later shares in no team's result.
  arena::Team team = 0;
  // These two are set when the round ends. Equal scores share a place.
  std::int32_t place = 0;
  std::int32_t series_points = 0;

  friend bool operator==(const Score&, const Score&) = default;
};

struct Player {
  PlayerId id = 0;
  Identity identity;
  Profile profile;
  std::optional<arena::Level> bot;  // if set, a built-in policy steers and respawns the player
  bool active = false;              // is connected, and is not just watching
  arena::Team team = 0;
  bool team_is_fixed = false;  // a host has chosen it, so it does not change to even the teams
  engine::Id snake;
  std::optional<std::uint32_t> death_tick;  // of the last snake
  Score score;
};

// The player as lists show them. The name is copied into `reused`, as in Badge::of().
inline Badge badge_of(const Player& player, std::string reused = {}) {
  Badge badge = Badge::of(player.profile, std::move(reused));
  badge.team = player.team;
  if (player.team != 0) badge.colour = kTeams[player.team - 1].colour;
  return badge;
}

}  // namespace coil::match
