#include "daily/challenge.hpp"

#include "arena/room_rules.hpp"

namespace coil::daily {

match::MatchOptions match_options(const Challenge& challenge) {
  const Twist& twist = kTwists[challenge.twist];
  const match::ModeIndex mode = *match::find_mode(twist.mode);
  return {.rules = with_preset(arena::Rules{.power_ups = twist.power_ups}, twist.preset),
          .capacity = static_cast<std::size_t>(twist.bots) + 1,
          .bots = {.count = twist.bots, .stay = true},
          .mode = {mode, match::teams_for(mode, 0), kSeconds}};
}

std::int64_t score_of(const Challenge& challenge, const match::Score& score) {
  return score.best_mass + std::int64_t{kScorePerKill} * score.kills +
         std::int64_t{kTwists[challenge.twist].score_per_point} * score.points;
}

}  // namespace coil::daily
