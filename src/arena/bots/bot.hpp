// A bot's memory: all that its policy keeps from one decision to the next.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/entities.hpp"
#include "engine/geometry.hpp"
#include "engine/random.hpp"

namespace coil::arena {

enum class Level : std::uint8_t { kEasy, kMedium, kHard };
inline constexpr int kLevelCount = 3;

enum class Tactic : std::uint8_t { kCutOff, kEncircle };

struct Hunt {
  engine::Id prey;  // null between hunts
  Tactic tactic = Tactic::kCutOff;
  std::int8_t spin = 1;          // 1 circles the prey towards greater angles, -1 the other way
  std::uint32_t until_tick = 0;  // the end of the hunt, or of the cooldown after it

  friend bool operator==(const Hunt&, const Hunt&) = default;
};

struct Bot {
  Level level = Level::kMedium;
  engine::Random random;
  engine::Point waypoint;
  std::uint32_t reroute_tick = 0;  // when to choose a new waypoint

  // Only hard bots use the fields below.
  std::uint32_t flee_until_tick = 0;  // the bot flees towards the waypoint until then
  std::optional<engine::Point> corpse;
  std::uint32_t rescan_tick = 0;  // when to look for a corpse again
  Hunt hunt;
};

}  // namespace coil::arena
