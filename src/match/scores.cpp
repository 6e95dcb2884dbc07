#include "match/scores.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "arena/snapshot.hpp"

namespace coil::match {
namespace {

bool has_played(const Player& player) {
  return player.score.best_mass > 0;
}

void sort_by_rank(std::vector<Player>& players) {
  std::ranges::sort(players, {},
                    [](const Player& player) { return rank_of(player.score, player.id); });
}

// The one of this person's players that should hold the score: an active one, or else the first.
Player* main_player_of(const Identity& person, std::span<Player> players) {
  Player* main = nullptr;
  for (Player& player : players) {
    if (!player.identity.is_same_person(person)) continue;
    if (main == nullptr || (player.active && !main->active)) main = &player;
  }
  return main;
}

void move_score(Player& from, Player& to) {
  const Score moved = std::exchange(from.score, {});
  to.score.kills += std::min<std::int32_t>(moved.kills, arena::kMaxKills - to.score.kills);
  to.score.best_mass = std::max(to.score.best_mass, moved.best_mass);
}

// Without what means something only while the player is present.
Player past_player(const Player& player) {
  return {.id = player.id,
          .identity = player.identity,
          .profile = player.profile,
          .score = player.score};
}

}  // namespace

void reset_scores(State& state) {
  state.departed.clear();
  state.results.clear();
  for (Player& player : state.players) {
    player.score = {};
  }
}

void keep_score_of_leaver(State& state, const Player& leaver) {
  if (!has_played(leaver)) return;
  Player gone = past_player(leaver);
  if (Player* earlier = main_player_of(gone.identity, state.departed)) {
    move_score(gone, *earlier);
  } else if (state.departed.size() < kMaxDeparted) {
    state.departed.push_back(std::move(gone));
  }
  sort_by_rank(state.departed);
}

void merge_scores(State& state) {
  for (Player& gone : state.departed) {
    if (Player* main = main_player_of(gone.identity, state.players)) move_score(gone, *main);
  }
  std::erase_if(state.departed, std::not_fn(has_played));
  for (Player& player : state.players) {
    if (player.active || !has_played(player)) continue;
    Player* main = main_player_of(player.identity, state.players);
    if (main != nullptr && main != &player) move_score(player, *main);
  }
}

void drop_past_scores(State& state, const Identity& identity) {
  for (std::vector<Player>* past : {&state.departed, &state.results}) {
    std::erase_if(*past, [&](const Player& player) { return player.identity.overlaps(identity); });
  }
}

void record_results(State& state) {
  state.results = std::exchange(state.departed, {});
  for (const Player& player : state.players) {
    if (has_played(player)) state.results.push_back(past_player(player));
  }
  sort_by_rank(state.results);
}

}  // namespace coil::match
