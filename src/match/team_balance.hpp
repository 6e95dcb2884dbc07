// Keeps the teams even: first in people, and then, with bots, in all.
#pragma once

#include <array>

#include "match/state.hpp"

namespace coil::match {

// It counts the teams once, and then keeps count of those whom it places.
class TeamBalance {
 public:
  explicit TeamBalance(State& state);

  // Gives a team to a player who has none, and moves one whose team is two ahead of another. The
  // player must have no snake. With no teams, it does nothing.
  void place(Player& player);

  // For a bot that is no player.
  arena::Team place_filler();

 private:
  using Sizes = std::array<int, arena::kMaxTeams + 1>;  // by team

  arena::Team smallest(bool by_people);
  void count(const Player& player, int change);

  State& state_;
  Sizes people_{};
  Sizes all_{};
};

// Before a round, or for a new number of teams. Whoever is not playing loses their team.
void even_teams(State& state);

}  // namespace coil::match
