#include "arena/tournament.hpp"

#include <vector>

#include "arena/arena.hpp"

namespace coil::arena {

std::array<LevelScore, kLevelCount> play_tournament(const Tournament& tournament) {
  // Each seat has a fixed level. It keeps a dead snake's id until that tick's deaths are counted.
  std::vector<engine::Id> seats(kLevelCount * tournament.bots_per_level);
  Arena arena(Rules{}, seats.size(), tournament.seed);
  const World& world = arena.world();
  std::array<LevelScore, kLevelCount> scores;
  const auto score_of = [&](engine::Id id) -> LevelScore& {
    return scores[(std::ranges::find(seats, id) - seats.begin()) % kLevelCount];
  };

  const int ticks = tournament.seconds * world.rules.tick_rate;
  const double samples = static_cast<double>(ticks) * tournament.bots_per_level;
  for (int tick = 0; tick < ticks; ++tick) {
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      const std::size_t level = seat % kLevelCount;
      if (!world.snakes.has(seats[seat]))
        seats[seat] = arena.join({.bot = static_cast<Level>(level)});
      scores[level].mass_mean += world.snakes[seats[seat]].mass / samples;
    }
    arena.tick();
    for (const Death& death : world.deaths) {
      ++score_of(death.victim).deaths;
      if (death.cause == Cause::kBorder) ++score_of(death.victim).border_deaths;
      if (death.scores) ++score_of(death.killer).kills;
    }
  }
  return scores;
}

}  // namespace coil::arena
