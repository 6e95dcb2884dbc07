// Keeps each person's score in a round in one place, however they come and go, and ranks them.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <vector>

#include "match/state.hpp"

namespace coil::match {

// So many leavers keep their scores in one round. Later ones lose theirs.
inline constexpr std::size_t kMaxDeparted = 1024;

// The least comes first.
using RankKey = std::array<std::int32_t, 4>;

// The better team, then most points, most kills, and the greatest size.
inline RankKey rank_key(const Score& score, int teams_ahead = 0) {
  return {teams_ahead, -score.points, -score.kills, -score.best_mass};
}

// Adds `more` to `sum`, and keeps the greater size.
void add_score(Score& sum, const Score& more);

// The leaver gets the score back on returning, and has a place in the results either way.
void keep_score_of_leaver(State& state, const Player& leaver);

// A person has one score, unless two tabs of theirs are playing at once.
void merge_scores(State& state);

void drop_past_scores(State& state, const Identity& identity);

// Ranks everyone who has played into state.results.
void record_results(State& state);

// Sorts by `key_of` a score, and then by who joined first. Equal keys share a place.
void assign_places(std::vector<Player>& players,
                   const std::function<RankKey(const Score&)>& key_of);

}  // namespace coil::match
