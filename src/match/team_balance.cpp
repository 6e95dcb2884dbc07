#include "match/team_balance.hpp"

#include <algorithm>
#include <utility>

namespace coil::match {
namespace {

bool takes_part(const Player& player) {
  return player.active || player.bot || player.snake;
}

// Someone who comes back to a round cannot pick the winning side that way.
arena::Team former_team(const State& state, const Player& player) {
  const auto gone = std::ranges::find_if(state.departed, [&](const Player& other) {
    return other.identity.is_same_person(player.identity);
  });
  return gone == state.departed.end() ? 0 : gone->team;
}

// A second tab in another team would show that team's chat.
arena::Team team_of_other_tab(const State& state, const Player& player) {
  const auto tab = std::ranges::find_if(state.players, [&](const Player& other) {
    return other.identity.is_same_person(player.identity) && other.team != 0 && &other != &player;
  });
  return tab == state.players.end() ? 0 : tab->team;
}

}  // namespace

TeamBalance::TeamBalance(State& state) : state_(state) {
  if (state.settings.teams == 0) return;
  for (const Player& player : state.players) {
    count(player, 1);
  }
  if (state.events.field_cleared) return;
  for (const engine::Id snake : state.world().snakes.ids()) {
    if (!state.owners.has(snake)) ++all_[state.world().snakes[snake].team];
  }
}

void TeamBalance::count(const Player& player, int change) {
  if (!takes_part(player)) return;
  all_[player.team] += change;
  if (!player.bot) people_[player.team] += change;
}

// Chance breaks a tie, so that no team is favoured.
arena::Team TeamBalance::smallest(bool by_people) {
  const int teams = state_.settings.teams;
  const int first = state_.world().random.below(teams);
  const auto size = [&](int team) { return std::pair(by_people ? people_[team] : 0, all_[team]); };
  int best = 1 + first;
  for (int i = 1; i < teams; ++i) {
    const int team = 1 + (first + i) % teams;
    if (size(team) < size(best)) best = team;
  }
  return static_cast<arena::Team>(best);
}

void TeamBalance::place(Player& player) {
  if (state_.settings.teams == 0 || player.team_is_fixed) return;
  count(player, -1);
  if (const arena::Team team = player.bot ? 0 : team_of_other_tab(state_, player)) {
    player.team = team;
  } else {
    if (player.team == 0) player.team = former_team(state_, player);
    const arena::Team other = smallest(!player.bot);
    const Sizes& sizes = player.bot ? all_ : people_;
    if (player.team == 0 || sizes[player.team] > sizes[other]) player.team = other;
  }
  count(player, 1);
}

arena::Team TeamBalance::place_filler() {
  if (state_.settings.teams == 0) return 0;
  const arena::Team team = smallest(false);
  ++all_[team];
  return team;
}

void even_teams(State& state) {
  state.events.teams_edited = true;
  for (Player& player : state.players) {
    if (player.team > state.settings.teams) player.team_is_fixed = false;
    if (player.team_is_fixed) continue;
    if (player.team > state.settings.teams || !takes_part(player)) player.team = 0;
  }
  TeamBalance balance(state);
  for (Player& player : state.players) {
    if (player.team == 0 && takes_part(player)) balance.place(player);
  }
  // The latest to join are the first to move.
  std::for_each(state.players.rbegin(), state.players.rend(), [&](Player& player) {
    if (takes_part(player)) balance.place(player);
  });
}

}  // namespace coil::match
