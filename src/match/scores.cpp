#include "match/scores.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace coil::match {
namespace {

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
  add_score(to.score, moved);
  if (moved.team != 0) to.score.team = moved.team;
}

// Without what means something only while the player is present.
Player past_player(const Player& player) {
  return {.id = player.id,
          .identity = player.identity,
          .profile = player.profile,
          .team = player.score.team != 0 ? player.score.team : player.team,
          .score = player.score};
}

// By team, how many teams have done better. Whoever has no team comes after them all. Teams that
// are level on points are told apart by the sum of their players' greatest sizes.
std::array<int, arena::kMaxTeams + 1> count_teams_ahead(const State& state) {
  const int teams = state.round.teams;
  std::array<std::pair<std::int32_t, std::int64_t>, arena::kMaxTeams + 1> totals{};
  for (const Player& player : state.results) {
    totals[player.score.team].second += player.score.best_mass;
  }
  for (int team = 1; team <= teams; ++team) {
    totals[team].first = state.round.team_points[team - 1];
  }
  std::array<int, arena::kMaxTeams + 1> ahead{};
  ahead.fill(teams);
  for (int team = 1; team <= teams; ++team) {
    ahead[team] = static_cast<int>(std::ranges::count_if(
        std::span(totals).subspan(1, teams), [&](auto other) { return other > totals[team]; }));
  }
  return ahead;
}

}  // namespace

void add_score(Score& sum, const Score& more) {
  for (const auto figure : {&Score::kills, &Score::points, &Score::deaths, &Score::series_points}) {
    sum.*figure = std::min(sum.*figure + more.*figure, kMaxScore);
  }
  sum.best_mass = std::max(sum.best_mass, more.best_mass);
}

void keep_score_of_leaver(State& state, const Player& leaver) {
  if (!leaver.score.has_played()) return;
  Player gone = past_player(leaver);
  gone.team_is_fixed = leaver.team_is_fixed && gone.team == leaver.team;
  // Leaving ends a life, even one whose snake was lost in a crash of the server.
  gone.score.deaths = std::max(gone.score.deaths, 1);
  if (Player* earlier = main_player_of(gone.identity, state.departed)) {
    move_score(gone, *earlier);
  } else if (state.departed.size() < kMaxDeparted) {
    state.departed.push_back(std::move(gone));
  }
}

void merge_scores(State& state) {
  for (Player& gone : state.departed) {
    Player* main = main_player_of(gone.identity, state.players);
    if (main == nullptr) continue;
    move_score(gone, *main);
    if (main->team != 0 || gone.team == 0) continue;
    main->team = gone.team;
    main->team_is_fixed = gone.team_is_fixed;
    state.events.teams_edited = true;
  }
  std::erase_if(state.departed, [](const Player& gone) { return !gone.score.has_played(); });
  for (Player& player : state.players) {
    if (player.active || player.bot || !player.score.has_played()) continue;
    Player* main = main_player_of(player.identity, state.players);
    if (main == nullptr || main == &player) continue;
    // A snake would go on scoring here, and so one life would be counted twice.
    if (!player.snake || main->score.has_played()) move_score(player, *main);
  }
}

void drop_past_scores(State& state, const Identity& identity) {
  const auto is_theirs = [&](const Player& player) { return player.identity.overlaps(identity); };
  std::erase_if(state.departed, is_theirs);
  // Those behind them move up.
  for (std::vector<Player>* ranked : {&state.results, &state.standings}) {
    for (auto row = ranked->begin(); row != ranked->end();) {
      if (!is_theirs(*row)) {
        ++row;
        continue;
      }
      const std::int32_t place = row->score.place;
      row = ranked->erase(row);
      state.events.results_edited = true;
      std::for_each(row, ranked->end(),
                    [=](Player& behind) { behind.score.place -= behind.score.place > place; });
    }
  }
}

// A map, because sorting whole players would add much code to the page's download.
void assign_places(std::vector<Player>& players,
                   const std::function<RankKey(const Score&)>& key_of) {
  std::multimap<std::pair<RankKey, PlayerId>, Player> ranked;
  for (Player& player : players) {
    const std::pair key(key_of(player.score), player.id);
    ranked.emplace(key, std::move(player));
  }
  players.clear();
  for (auto& [key, player] : ranked) {
    const bool level = !players.empty() && key.first == key_of(players.back().score);
    player.score.place =
        level ? players.back().score.place : static_cast<std::int32_t>(players.size() + 1);
    players.push_back(std::move(player));
  }
}

void record_results(State& state) {
  state.results = std::exchange(state.departed, {});
  for (const Player& player : state.players) {
    if (player.score.has_played()) state.results.push_back(past_player(player));
  }
  const auto ahead = count_teams_ahead(state);
  assign_places(state.results,
                [&](const Score& score) { return rank_key(score, ahead[score.team]); });
  if (std::ranges::count(ahead, 0) != 1) return;
  state.round.winning_team = static_cast<arena::Team>(std::ranges::find(ahead, 0) - ahead.begin());
}

}  // namespace coil::match
