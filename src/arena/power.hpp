// What a power-up gives a snake for a while. A snake may have several powers at once.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace coil::arena {

enum class Power : std::uint8_t { kMagnet, kFreeBoost, kShield, kDoubleFood, kWideView };
inline constexpr int kPowerCount = 5;

struct PowerRow {
  std::string_view key;
  float duration;  // as a multiple of the rule power_up_seconds
};

// In the order of Power.
inline constexpr std::array<PowerRow, kPowerCount> kPowerRows{{
    {"magnet", 1},
    {"free_boost", 0.5F},
    {"shield", 0.4F},
    {"double_food", 1},
    {"wide_view", 1.5F},
}};

// In world units.
inline constexpr float kMagnetReach = 120;
inline constexpr float kPowerUpRadius = 26;

}  // namespace coil::arena
