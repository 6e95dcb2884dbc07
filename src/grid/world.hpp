// The whole state of a grid game: what its systems read and write.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/random.hpp"
#include "engine/world.hpp"
#include "grid/cell_set.hpp"
#include "grid/parts.hpp"
#include "grid/solo/solver.hpp"
#include "grid/turn_queue.hpp"

namespace coil::grid {

// Who steers a snake. The solver plays only alone.
enum class Mind : std::uint8_t { kPerson, kEasy, kMedium, kHard, kSolver };

struct Options {
  Board board;
  int step_ms = 100;
  Mind first = Mind::kPerson;
  std::optional<Mind> rival;
  std::uint64_t seed = 0;
};

inline constexpr int kStartLength = 3;  // but the solver starts from 1
inline constexpr int kRivalWaitMs = 4000;

// What only the authority knows of a snake.
struct Driver {
  Mind mind = Mind::kPerson;
  TurnQueue turns;
  // Of this step.
  Heading heading = Heading::kEast;
  Cell target = kNowhere;
  Outcome fate = Outcome::kOpen;
};

struct World : engine::World<Incident, Match, Snake, Fruit, Driver> {
  explicit World(const Options& chosen)
      : options(chosen), board(chosen.board), random(chosen.seed), open(CellSet::whole(board)) {}

  // Either is stale while the side has none.
  engine::Id& snake_id(Side side) { return snake_ids[static_cast<int>(side)]; }
  engine::Id& fruit_id(Side side) { return fruit_ids[static_cast<int>(side)]; }

  const Snake* snake(Side side) const {
    return entities.find<Snake>(snake_ids[static_cast<int>(side)]);
  }
  Cell fruit(Side side) const {
    const auto* found = entities.find<Fruit>(fruit_ids[static_cast<int>(side)]);
    return found != nullptr ? found->cell : kNowhere;
  }
  const Match& match() const { return entities.get<Match>(match_id); }
  Match& edit_match() { return entities.edit<Match>(match_id); }

  Options options;
  Board board;
  engine::Random random;
  CellSet open;  // the cells that no body is on
  std::optional<Solver> solver;

  engine::Id match_id;
  std::array<engine::Id, 2> snake_ids;
  std::array<engine::Id, 2> fruit_ids;
};

inline Side opposite(Side side) {
  return side == Side::kFirst ? Side::kRival : Side::kFirst;
}

}  // namespace coil::grid
