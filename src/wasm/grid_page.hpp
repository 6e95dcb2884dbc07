// A grid game in this module, and its picture as one array of float32s, which
// web/src/grid/picture.ts reads.
#pragma once

#include <vector>

#include "engine/local_game.hpp"
#include "engine/ticker.hpp"
#include "grid/rules.hpp"

namespace coil::wasm {

class GridPage {
 public:
  explicit GridPage(const grid::Options& options) : game_(grid::Rules(options)) {}

  void turn(grid::Heading heading) { game_.send({heading}); }

  // Runs the steps that are due. The picture is the match; the snakes, the fruit and what has just
  // happened, each after its count; and in a snake its cells, after theirs.
  const std::vector<float>& draw(double now_ms, double step_ms);

  // As the engine's frontend.
  void heard(const grid::Incident& incident) { incidents_.push_back(incident); }

 private:
  template <class... Numbers>
  void put(Numbers... numbers) {
    (picture_.push_back(static_cast<float>(numbers)), ...);
  }

  engine::LocalGame<grid::Rules> game_;
  engine::Ticker ticker_;
  std::vector<grid::Incident> incidents_;
  std::vector<float> picture_;
};

}  // namespace coil::wasm
