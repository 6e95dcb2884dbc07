#include "grid/spawn.hpp"

#include <tuple>
#include <utility>

namespace coil::grid {
namespace {

constexpr int kAmpleRun = 8;
// Neither head can reach the other snake before both have had a step to turn.
constexpr int kLeastGap = 4;

std::vector<Cell> straight_body(Board board, Cell tail, Heading heading, int length) {
  std::vector<Cell> body{tail};
  while (std::ssize(body) < length)
    body.push_back(board.next(body.back(), heading));
  return body;
}

// How many cells in a row are empty, from `tail` on, and not close to the first side's head.
int clear_run(const World& world, Cell tail, Heading heading) {
  const Cell danger = world.snake(Side::kFirst)->head();
  int run = 0;
  for (Cell cell = tail; run < kStartLength + kAmpleRun && world.open.has(cell); ++run) {
    if (world.board.distance(cell, danger) < kLeastGap) break;
    const bool on_fruit = cell == world.fruit(Side::kFirst) || cell == world.fruit(Side::kRival);
    if (on_fruit && run < kStartLength) break;
    cell = world.board.next(cell, heading);
  }
  return run;
}

}  // namespace

void make_snake(World& world, Side side, std::vector<Cell> body, Heading heading) {
  for (const Cell cell : body) {
    world.open.remove(cell);
  }
  const Mind mind = side == Side::kFirst ? world.options.first : *world.options.rival;
  world.snake_id(side) = world.entities.spawn([&](World::Registry::Builder& snake) {
    snake.with(Snake{side, std::move(body), heading}).with(Driver{mind});
  });
}

void make_first_snakes(World& world) {
  const Board board = world.board;
  // An even row, which is one of the solver's eastward streets.
  const int row = (world.options.rival ? board.size / 3 : board.size / 2) / 2 * 2;
  const Cell tail = board.at(board.size / 8, row);
  const int length = world.options.first == Mind::kSolver ? 1 : kStartLength;
  make_snake(world, Side::kFirst, straight_body(board, tail, Heading::kEast, length),
             Heading::kEast);
  if (!world.options.rival) return;
  make_snake(world, Side::kRival,
             straight_body(board, board.cells() - 1 - tail, Heading::kWest, kStartLength),
             Heading::kWest);
}

void return_rival(World& world) {
  if (world.match().rival_wait == 0 || world.match().outcome != Outcome::kOpen) return;
  if (--world.edit_match().rival_wait > 0) return;

  const Board board = world.board;
  const Cell danger = world.snake(Side::kFirst)->head();
  std::optional<std::pair<Cell, Heading>> best;
  std::tuple best_merit(kStartLength + 1, 0);
  const Cell first = world.random.below(board.cells());
  for (int i = 0; i < board.cells(); ++i) {
    const Cell tail = (first + i) % board.cells();
    const int distance = std::min(board.distance(tail, danger), board.size / 2);
    for (const Heading heading : kHeadings) {
      const std::tuple merit(clear_run(world, tail, heading), distance);
      if (merit <= best_merit) continue;
      // Not in a pocket that the other's body has closed.
      if (Flood(board, tail, world.open).wave.covered().size() < world.open.size() / 3) break;
      best_merit = merit;
      best = {tail, heading};
    }
  }
  if (!best) {
    world.edit_match().rival_wait = 1;
    return;
  }
  const auto [tail, heading] = *best;
  make_snake(world, Side::kRival, straight_body(board, tail, heading, kStartLength), heading);
}

}  // namespace coil::grid
