#include "grid/trials.hpp"

#include "grid/rules.hpp"

namespace coil::grid {

Match play_solo(Board board, std::uint64_t seed) {
  Rules rules({.board = board, .first = Mind::kSolver, .seed = seed});
  while (rules.world.match().outcome == Outcome::kOpen)
    rules.tick();
  return rules.world.match();
}

BattleScore play_battles(Board board, Mind champion, Mind opponent, int battles,
                         std::uint64_t seed) {
  BattleScore score;
  for (int battle = 0; battle < battles; ++battle) {
    const Side side = battle % 2 == 0 ? Side::kFirst : Side::kRival;
    Rules rules({.board = board,
                 .first = side == Side::kFirst ? champion : opponent,
                 .rival = side == Side::kFirst ? opponent : champion,
                 .seed = engine::scramble(seed) + battle / 2});
    const auto dead = [&](Side which) {
      const Match& match = rules.world.match();
      return which == Side::kFirst ? match.outcome != Outcome::kOpen : match.rival_deaths > 0;
    };
    while (!dead(side) && !dead(opposite(side)) && rules.world.match().steps < kMaxBattleSteps) {
      rules.tick();
    }
    ++(dead(side) == dead(opposite(side)) ? score.drawn : dead(side) ? score.died : score.outlived);
    score.steps += rules.world.match().steps;
    for (const auto& addressed : rules.world.events.waiting()) {
      if (addressed.event.kind != Incident::Kind::kMeal) continue;
      ++(addressed.event.side == side ? score.champion_meals : score.opponent_meals);
    }
  }
  return score;
}

}  // namespace coil::grid
