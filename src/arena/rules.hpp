// Every number of the arena's rules, and the table that names, bounds and explains each.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

namespace coil::arena {

inline constexpr int kMaxSegments = 400;
inline constexpr int kMaxMass = 10'000'000;

enum class Shape : std::uint8_t { kCircle, kRectangle };
inline constexpr auto kShapes = std::to_array<std::string_view>({"circle", "rectangle"});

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

  bool power_ups = false;
  float power_up_density = 0.3F;
  float power_up_seconds = 12;

  int start_mass = 10;
  float start_giant_share = 0;
  int spawn_candidates = 8;
  float shield_seconds = 3;

  Shape world_shape = Shape::kCircle;
  float world_aspect = 1.6F;
  float world_area_per_snake = 1.1F;
  float world_area_min = 7;
  float world_shrink_speed = 8;

  // No snake moves or eats. It is no setting, but clients need it on the same tick as the rules.
  bool paused = false;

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

inline constexpr auto kRuleRows = std::to_array<RuleRow>({
    {"tick_rate", &Rules::tick_rate, 15, 60, "Simulation steps a second."},

    {"mass_small", &Rules::mass_small, 1, 1000, "The least mass. A snake this light cannot boost."},
    {"mass_large", &Rules::mass_large, 100, 1'000'000, "The mass at which a snake stops growing."},
    {"radius_small", &Rules::radius_small, 5, 100, "Body radius of the smallest snake."},
    {"radius_large", &Rules::radius_large, 5, 150, "Body radius of the largest snake."},
    {"segments_small", &Rules::segments_small, 4, kMaxSegments, "Segments of the smallest snake."},
    {"segments_large", &Rules::segments_large, 4, kMaxSegments, "Segments of the largest snake."},
    {"spacing_small", &Rules::spacing_small, 8, 80, "Gap between the smallest snake's segments."},
    {"spacing_large", &Rules::spacing_large, 8, 80, "Gap between the largest snake's segments."},
    {"view_small", &Rules::view_small, 300, 3000, "How far the smallest snake sees to each side."},
    {"view_large", &Rules::view_large, 300, 3000, "How far the largest snake sees to each side."},

    {"speed_small", &Rules::speed_small, 20, 1000, "Speed of the smallest snake, units a second."},
    {"speed_large", &Rules::speed_large, 20, 1000, "Speed of the largest snake, units a second."},
    {"speed_boost", &Rules::speed_boost, 20, 1500, "Speed while boosting, units a second."},
    {"acceleration", &Rules::acceleration, 100, 100'000, "Speed gained or lost in a second."},
    {"turn_small", &Rules::turn_small, 0.2, 12, "Turn of the smallest snake, radians a second."},
    {"turn_large", &Rules::turn_large, 0.2, 12, "Turn of the largest snake, radians a second."},
    {"tightening", &Rules::tightening, 0, 1,
     "How much a body cuts corners: 0 keeps to the head's track, 1 drags like a rope."},
    {"self_collision", &Rules::self_collision, 0, 1, "Whether a snake's own body kills it."},

    {"boost_cost", &Rules::boost_cost, 0, 1000, "Mass that a second of boosting costs."},
    {"boost_drop_share", &Rules::boost_drop_share, 0, 1, "Share of that mass left behind as orbs."},
    {"stamina_seconds", &Rules::stamina_seconds, 0.5, 600, "How long full stamina lasts."},
    {"stamina_refill_seconds", &Rules::stamina_refill_seconds, 0.5, 600,
     "How long empty stamina takes to refill."},
    {"stamina_to_start", &Rules::stamina_to_start, 0, 1,
     "Share of stamina needed to start a boost."},

    {"food_density", &Rules::food_density, 0, 300, "Orbs kept in each 1000 by 1000 units."},
    {"food_mass_max", &Rules::food_mass_max, 1, 100,
     "Mass of the richest orb that grows by itself."},
    {"food_lifetime_seconds", &Rules::food_lifetime_seconds, 5, 3600, "How long an orb lasts."},
    {"food_renewal_seconds", &Rules::food_renewal_seconds, 1, 600,
     "How long an eaten orb takes to grow back, on average."},
    {"food_reach", &Rules::food_reach, 0, 200, "How far beyond its head a snake draws orbs in."},
    {"corpse_share", &Rules::corpse_share, 0, 1,
     "Share of a dead snake's mass that turns to orbs."},
    {"rich_share", &Rules::rich_share, 0, 0.05, "Rich, drifting orbs for each plain one."},
    {"rich_mass", &Rules::rich_mass, 1, 10'000, "Mass of a rich orb."},
    {"rich_speed", &Rules::rich_speed, 0, 300, "Speed of the fastest rich orb, units a second."},

    {"power_ups", &Rules::power_ups, 0, 1, "Whether power-ups appear."},
    {"power_up_density", &Rules::power_up_density, 0.05, 1,
     "Power-ups kept in each 1000 by 1000 units."},
    {"power_up_seconds", &Rules::power_up_seconds, 3, 60,
     "How long a magnet lasts. The other powers last a fixed multiple of it."},
    {"start_mass", &Rules::start_mass, 1, 1'000'000, "Mass of a new snake."},
    {"start_giant_share", &Rules::start_giant_share, 0, 1,
     "Share of new snakes that start at the largest size."},
    {"spawn_candidates", &Rules::spawn_candidates, 1, 64, "Places compared for each new snake."},
    {"shield_seconds", &Rules::shield_seconds, 0, 30,
     "How long a new snake can neither kill nor die by collision."},

    {"world_shape", &Rules::world_shape, 0, 1, "The shape of the field."},
    {"world_aspect", &Rules::world_aspect, 1, 3, "A rectangular field's width over its height."},
    {"world_area_per_snake", &Rules::world_area_per_snake, 0.05, 4,
     "Field for each snake, in squares of 1000 by 1000 units."},
    {"world_area_min", &Rules::world_area_min, 2, 2000,
     "The smallest field, in squares of 1000 by 1000 units."},
    {"world_shrink_speed", &Rules::world_shrink_speed, 0, 100,
     "How fast the border closes in when snakes leave, units a second."},
});

// Two rules that are each in range, but cannot hold together.
struct RuleConflict {
  std::string_view key;
  std::string_view other_key;
  std::string_view why;  // reads as: `key` `why`
};

std::optional<RuleConflict> find_conflict(const Rules& rules);

}  // namespace coil::arena
