#include "match/series.hpp"

#include <algorithm>

#include "match/scores.hpp"

namespace coil::match {
namespace {

bool is_same_entrant(const Player& one, const Player& other) {
  return one.id == other.id || one.identity.is_same_person(other.identity);
}

// A bot that a user has programmed has an identity, and competes in a series as people do.
bool is_built_in_bot(const Player& row) {
  return row.profile.bot && row.identity == Identity{};
}

// Each person's best row, best first.
std::vector<Player*> people_in(std::vector<Player>& results) {
  std::vector<Player*> people;
  for (Player& row : results) {
    const auto is_theirs = [&](const Player* better) { return is_same_entrant(*better, row); };
    if (!is_built_in_bot(row) && std::ranges::none_of(people, is_theirs)) people.push_back(&row);
  }
  return people;
}

void add_to_standings(std::vector<Player>& standings, const Player& row) {
  auto total = std::ranges::find_if(
      standings, [&](const Player& earlier) { return is_same_entrant(earlier, row); });
  if (total == standings.end()) {
    if (standings.size() == kMaxStandings) return;
    total = standings.emplace(total);
  }
  Score sum = total->score;
  add_score(sum, row.score);
  *total = {.id = row.id, .identity = row.identity, .profile = row.profile, .score = sum};
}

}  // namespace

void add_results_to_standings(State& state) {
  const std::vector<Player*> people = people_in(state.results);
  for (Player* person : people) {
    const auto behind = std::ranges::upper_bound(
        people, person->score.place, {}, [](const Player* other) { return other->score.place; });
    person->score.series_points = 1 + static_cast<std::int32_t>(people.end() - behind);
    add_to_standings(state.standings, *person);
  }
  assign_places(state.standings, [](const Score& score) {
    return RankKey{-score.series_points, -score.kills, -score.best_mass};
  });
}

}  // namespace coil::match
