#include "arena/rules.hpp"

namespace coil::arena {

std::optional<RuleConflict> find_conflict(const Rules& rules) {
  if (rules.mass_large <= rules.mass_small) {
    return RuleConflict{"mass_large", "mass_small", "must be above mass_small"};
  }
  if (rules.start_mass < rules.mass_small) {
    return RuleConflict{"start_mass", "mass_small", "must be at least mass_small"};
  }
  if (rules.radius_large < rules.radius_small) {
    return RuleConflict{"radius_large", "radius_small", "must be at least radius_small"};
  }
  if (rules.segments_large < rules.segments_small) {
    return RuleConflict{"segments_large", "segments_small", "must be at least segments_small"};
  }
  if (rules.speed_boost < rules.speed_small) {
    return RuleConflict{"speed_boost", "speed_small", "must be at least speed_small"};
  }
  if (rules.speed_boost < rules.speed_large) {
    return RuleConflict{"speed_boost", "speed_large", "must be at least speed_large"};
  }
  if (rules.per_tick(rules.speed_boost) > 2 * rules.radius_small) {
    return RuleConflict{"speed_boost", "radius_small",
                        "must be at most 2 * radius_small * tick_rate, or a head could jump over "
                        "a body between two ticks"};
  }
  return std::nullopt;
}

}  // namespace coil::arena
