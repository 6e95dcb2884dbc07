// What a mode tells the players while its round runs. The page shows it without knowing the mode.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "arena/goal.hpp"
#include "arena/snake.hpp"

namespace coil::match {

// An area that is drawn on the field and on the minimap.
struct Zone {
  enum class Kind : std::uint8_t {
    kTarget,    // a ring to be in
    kUpcoming,  // a ring that will be the target
    kSafe,      // where the border will stop. It has the field's shape, and `radius` as half height
  };

  Kind kind = Kind::kTarget;
  engine::Point centre;
  std::int32_t radius = 0;
  std::optional<std::uint8_t> colour;  // of whoever holds it
  arena::Team team = 0;

  friend bool operator==(const Zone&, const Zone&) = default;
};

struct ModeStatus {
  // What comes next, as a key under modes.notices in the page's texts, and the ticks until then.
  std::string_view notice;
  std::uint32_t notice_ticks = 0;
  std::uint32_t remaining = 0;  // the players who are still in; 0 shows no count
  // Bots head for the first.
  std::array<std::optional<Zone>, 2> zones;
};

}  // namespace coil::match
