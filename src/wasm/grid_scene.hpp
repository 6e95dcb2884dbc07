// A grid game in this module, and its drawn frame as flat arrays. The page reads each struct as
// float32s, at the offsets that constants/main.cpp exports.
#pragma once

#include <vector>

#include "engine/local_game.hpp"
#include "engine/ticker.hpp"
#include "grid/rules.hpp"

namespace coil::wasm {

struct GridHeader {
  float outcome;  // a grid::Outcome
  float steps;
  float score;
  float rival_deaths;
  float rival_wait;  // in steps
  float share;       // of the time to the next step, from 0 to 1
  float snake_count;
  float fruit_count;
  float incident_count;
};

struct GridSnakeRow {
  float side;
  float heading;
  float vacated;     // the cell that the tail has just left
  float first_cell;  // the tail's index in `cells`
  float cell_count;
};

struct GridFruitRow {
  float side;
  float cell;
};

struct GridIncidentRow {
  float kind;  // a grid::Incident::Kind
  float side;
  float cell;
};

class GridScene {
 public:
  explicit GridScene(const grid::Options& options) : game_(grid::Rules(options)) {}

  void turn(grid::Heading heading) { game_.send({heading}); }

  // Runs the steps that are due, and fills the arrays.
  void draw(double now_ms, double step_ms);

  // The engine calls this during a step.
  void heard(const grid::Incident& incident);

  GridHeader header{};
  std::vector<GridSnakeRow> snakes;
  std::vector<float> cells;
  std::vector<GridFruitRow> fruits;
  std::vector<GridIncidentRow> incidents;  // of the steps that the last draw() ran

 private:
  engine::LocalGame<grid::Rules> game_;
  engine::Ticker ticker_;
};

}  // namespace coil::wasm
