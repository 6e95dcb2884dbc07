// The rules that a private room may set for itself, in ranges that keep its cost low, and presets.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "arena/rules.hpp"

namespace coil::arena {

struct RoomRule {
  std::string_view key;  // of a row in kRuleRows
  double min;
  double max;
  bool fixed = false;  // it shapes the field, so it cannot change once the room is made
};

inline constexpr auto kRoomRules = std::to_array<RoomRule>({
    {"speed_small", 90, 400},
    {"speed_large", 90, 400},
    {"speed_boost", 150, 800},
    {"turn_small", 1.5, 8},
    {"turn_large", 0.5, 8},
    {"self_collision", 0, 1},
    {"boost_cost", 0, 50},
    {"stamina_seconds", 1, 600},
    {"food_density", 0, 150},
    {"food_mass_max", 1, 10},
    {"corpse_share", 0, 1},
    {"start_mass", 10, 1000},
    {"shield_seconds", 1, 10},
    {"power_up_density", 0.05, 1},
    {"power_up_seconds", 3, 60},
    {"world_shape", 0, 1, true},
    {"world_area_per_snake", 0.3, 2.5, true},
    {"world_area_min", 2, 40, true},
});

// By key. A flag is 0 or 1, and a shape is its number.
using RuleValues = std::map<std::string, double>;

struct PresetValue {
  std::string_view preset;
  std::string_view key;
  double value;
};

// The first one changes nothing.
inline constexpr auto kPresets =
    std::to_array<std::string_view>({"classic", "fast", "feast", "crowded", "hardcore"});

inline constexpr auto kPresetValues = std::to_array<PresetValue>({
    {"fast", "speed_small", 260},
    {"fast", "speed_large", 320},
    {"fast", "speed_boost", 600},
    {"fast", "turn_small", 5.5},
    {"fast", "turn_large", 1.5},
    {"feast", "food_density", 130},
    {"feast", "food_mass_max", 8},
    {"feast", "start_mass", 100},
    {"crowded", "world_area_per_snake", 0.45},
    {"crowded", "world_area_min", 3},
    {"crowded", "start_mass", 150},
    {"hardcore", "self_collision", 1},
    {"hardcore", "food_density", 30},
    {"hardcore", "boost_cost", 12},
    {"hardcore", "start_mass", 100},
});

// Both are null for an unknown key.
const RoomRule* find_room_rule(std::string_view key);
const RuleRow* find_rule(std::string_view key);

double value_of(const Rules& rules, const RuleRow& row);
// The rule must exist, and the value must be in its range.
void set_value(Rules& rules, std::string_view key, double value);

// Each value is brought within its range, and an unknown key is ignored. The result may have a
// conflict.
Rules with_values(Rules rules, const RuleValues& values);
Rules with_preset(Rules rules, std::string_view preset);

}  // namespace coil::arena
