// Sets up situations on a grid, by column and row.
#pragma once

#include <utility>
#include <vector>

#include "grid/rules.hpp"
#include "grid/spawn.hpp"

namespace coil::grid {

struct Table : Rules {
  static constexpr engine::Player kPlayer{0, 1};

  explicit Table(const Options& options = {.board = {10}}) : Rules(options) { join(kPlayer); }

  // Tail first. It heads the way that it last went.
  void lay(Side side, const std::vector<std::pair<int, int>>& places) {
    world.entities.destroy(world.snake_id(side));
    world.open = CellSet::whole(world.board);
    if (const Snake* other = world.snake(opposite(side))) {
      for (const Cell cell : other->body) {
        world.open.remove(cell);
      }
    }
    std::vector<Cell> body;
    body.reserve(places.size());
    for (const auto& [x, y] : places) {
      body.push_back(world.board.at(x, y));
    }
    make_snake(world, side, body, Board::heading(body[body.size() - 2], body.back()));
  }

  void put_fruit(Side side, int x, int y) {
    world.entities.edit<Fruit>(world.fruit_id(side)).cell = world.board.at(x, y);
  }
  void press(Heading heading) { hear(kPlayer, {heading}); }
  void run(int steps) {
    for (int i = 0; i < steps; ++i) {
      tick();
    }
  }

  const Snake& snake(Side side = Side::kFirst) const { return *world.snake(side); }
  std::pair<int, int> head(Side side = Side::kFirst) const {
    return {world.board.column(snake(side).head()), world.board.row(snake(side).head())};
  }
  Outcome outcome() const { return world.match().outcome; }
};

// A rival that is a person whom nobody plays goes straight on.
inline Table straight_battle() {
  Table table({.board = {20}, .rival = Mind::kPerson});
  table.put_fruit(Side::kFirst, 0, 19);
  table.put_fruit(Side::kRival, 1, 19);
  return table;
}

}  // namespace coil::grid
