// Keeps each person's score in a round in one place, however they come and go.
#pragma once

#include <cstddef>
#include <tuple>

#include "match/state.hpp"

namespace coil::match {

// So many leavers keep their scores in one round. Later ones lose theirs.
inline constexpr std::size_t kMaxDeparted = 128;

// The least comes first: most kills, then the greatest size, then whoever joined first.
inline auto rank_of(const Score& score, PlayerId player) {
  return std::tuple(-score.kills, -score.best_mass, player);
}

void reset_scores(State& state);

// The leaver gets the score back on returning, and has a place in the results either way.
void keep_score_of_leaver(State& state, const Player& leaver);

// A person has one score, unless two tabs of theirs are playing at once.
void merge_scores(State& state);

void drop_past_scores(State& state, const Identity& identity);

// Ranks everyone who has played in the round into state.results.
void record_results(State& state);

}  // namespace coil::match
