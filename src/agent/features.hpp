// A view as a vector of numbers from -1 to 1. docs/bot-reference.md explains each.
//
// Remote agents and trained models depend on these. A change of their meaning or their order needs
// a new version of the JSON protocol.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "agent/view.hpp"

namespace coil::agent {

inline constexpr int kSectors = 16;
inline constexpr int kRivals = 4;

// The middle of a sector, as a turn.
constexpr float turn_of_sector(int sector) {
  return static_cast<float>(2 * sector - kSectors) / kSectors;
}

using Sectors = std::array<float, kSectors>;
using PerRival = std::array<float, kRivals>;

// All are 0 for an agent that has no snake. A closeness is 1 at the head, and 0 out of reach.
struct Features {
  float alive;
  float size;
  float speed;
  float stamina;
  float can_boost;
  float shielded;
  float time_left;
  std::array<float, arena::kPowerCount> powers;

  Sectors food;
  Sectors bodies;
  Sectors border;

  float orb_turn;
  float orb_closeness;
  float power_up_turn;
  float power_up_closeness;
  float team_mate_turn;
  float team_mate_closeness;
  float goal_turn;
  float goal_closeness;
  float in_goal;

  PerRival rival_turn;
  PerRival rival_closeness;
  PerRival rival_moves_ahead;
  PerRival rival_moves_right;
  PerRival rival_size;
  PerRival rival_speed;
  PerRival rival_shielded;

  friend bool operator==(const Features&, const Features&) = default;
};

inline constexpr std::size_t kFeatureCount = sizeof(Features) / sizeof(float);

// A member of Features, as a run of the vector.
struct FeatureRow {
  constexpr FeatureRow(std::string_view member, std::size_t offset, std::size_t bytes)
      : name(member), first(offset / sizeof(float)), count(bytes / sizeof(float)) {}

  std::string_view name;
  std::size_t first;
  std::size_t count;
};

#define COIL_FEATURE(name) FeatureRow(#name, offsetof(Features, name), sizeof(Features::name))
inline constexpr std::array kFeatureRows{
    COIL_FEATURE(alive),
    COIL_FEATURE(size),
    COIL_FEATURE(speed),
    COIL_FEATURE(stamina),
    COIL_FEATURE(can_boost),
    COIL_FEATURE(shielded),
    COIL_FEATURE(time_left),
    COIL_FEATURE(powers),
    COIL_FEATURE(food),
    COIL_FEATURE(bodies),
    COIL_FEATURE(border),
    COIL_FEATURE(orb_turn),
    COIL_FEATURE(orb_closeness),
    COIL_FEATURE(power_up_turn),
    COIL_FEATURE(power_up_closeness),
    COIL_FEATURE(team_mate_turn),
    COIL_FEATURE(team_mate_closeness),
    COIL_FEATURE(goal_turn),
    COIL_FEATURE(goal_closeness),
    COIL_FEATURE(in_goal),
    COIL_FEATURE(rival_turn),
    COIL_FEATURE(rival_closeness),
    COIL_FEATURE(rival_moves_ahead),
    COIL_FEATURE(rival_moves_right),
    COIL_FEATURE(rival_size),
    COIL_FEATURE(rival_speed),
    COIL_FEATURE(rival_shielded),
};
#undef COIL_FEATURE

// The result does not depend on the order in which the view reports things.
void write_features(const View& view, Features& features);

}  // namespace coil::agent
