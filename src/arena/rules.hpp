// Every number of the arena's rules, and the table that names, bounds and explains each.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

namespace coil::arena {

inline constexpr int kMaxSegments = 400;
inline constexpr int kMaxMass = 10'000'000;

enum class Shape : std::uint8_t { kCircle, kRectangle };

// Lengths are in world units and rates per second, so the tick rate does not change the game.
// A pair `_small` and `_large` is blended by the snake's growth from mass_small to mass_large.
struct Rules {
  int tick_rate = 30;

  int mass_small = 10;
  int mass_large = 20'000;
  float radius_small = 15;
  float radius_large = 70;
  int segments_small = 10;
  int segments_large = kMaxSegments;
  float spacing_small = 15;
  float spacing_large = 40;
  float view_small = 800;
  float view_large = 2000;

  float speed_small = 180;
  float speed_large = 230;
  float speed_boost = 440;
  float acceleration = 1000;
  float turn_small = 4;
  float turn_large = 1;
  float tightening = 0.2F;
  bool self_collision = false;

  int boost_cost = 5;
  float boost_drop_share = 0.6F;
  float stamina_seconds = 5;
  float stamina_refill_seconds = 6;
  float stamina_to_start = 0.15F;

  float food_density = 60;
  int food_mass_max = 3;
  float food_lifetime_seconds = 60;
  float food_renewal_seconds = 6;
  float food_reach = 24;
  float corpse_share = 0.7F;
  float rich_share = 0.005F;
  int rich_mass = 25;
  float rich_speed = 90;

  int start_mass = 10;
  float start_giant_share = 0;
  int spawn_candidates = 8;
  float shield_seconds = 3;

  Shape world_shape = Shape::kCircle;
  float world_aspect = 1.6F;
  float world_area_per_snake = 1.1F;
  float world_area_min = 7;
  float world_shrink_speed = 8;

  friend bool operator==(const Rules&, const Rules&) = default;

  int ticks(float seconds) const {
    return static_cast<int>(seconds * static_cast<float>(tick_rate));
  }
  float per_tick(float per_second) const { return per_second / static_cast<float>(tick_rate); }
};

// One rule as a setting. The server's settings table and the wire both read these rows.
struct RuleRow {
  std::string_view key;
  std::variant<int Rules::*, float Rules::*, bool Rules::*, Shape Rules::*> field;
  double min;
  double max;
  std::string_view help;
};

std::span<const RuleRow> rule_rows();

// Two rules that are each in range, but cannot hold together.
struct RuleConflict {
  std::string_view key;
  std::string_view other_key;
  std::string_view why;  // reads as: `key` `why`
};

std::optional<RuleConflict> find_conflict(const Rules& rules);

}  // namespace coil::arena
