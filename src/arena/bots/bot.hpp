// What a bot remembers between its thoughts.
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
  std::int8_t spin = 1;          // 1 goes round the prey towards greater angles, -1 the other way
  std::uint32_t until_tick = 0;  // when the hunt, or the rest after it, ends

  friend bool operator==(const Hunt&, const Hunt&) = default;
};

struct Bot {
  Level level = Level::kMedium;
  engine::Random random;
  engine::Point waypoint;
  std::uint32_t reroute_tick = 0;

  // Only hard bots use the rest.
  std::uint32_t flee_until_tick = 0;  // to the waypoint
  std::optional<engine::Point> corpse;
  std::uint32_t rescan_tick = 0;
  Hunt hunt;
};

}  // namespace coil::arena
