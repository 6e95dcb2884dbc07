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

// In the running round, or else in the last one.
struct Score {
  std::int32_t kills = 0;
  std::int32_t best_mass = 0;  // 0 until the player has had a snake in the round

  friend bool operator==(const Score&, const Score&) = default;
};

struct Player {
  PlayerId id = 0;
  Identity identity;
  Profile profile;
  std::optional<arena::Level> bot;  // if set, a built-in policy steers the player's snakes
  bool active = false;              // is connected, and is not just watching
  engine::Id snake;
  std::optional<std::uint32_t> death_tick;  // of the last snake
  Score score;
};

}  // namespace coil::match
