// The functions that the page calls for grid Snake.
#include <algorithm>
#include <optional>

#include "grid/trials.hpp"
#include "wasm/export_macro.hpp"
#include "wasm/grid_scene.hpp"

namespace {

std::optional<coil::wasm::GridScene> grid_scene;

coil::grid::Board board_of(int size) {
  return {std::clamp(size / 2 * 2, coil::grid::kMinSize, coil::grid::kMaxSize)};
}

}  // namespace

// The minds are grid::Mind's. A rival below 0 is none.
COIL_EXPORT(coil_grid_open)(int size, int step_ms, int first, int rival, std::uint32_t seed)->void {
  using coil::grid::Mind;
  coil::grid::Options options{board_of(size), std::max(step_ms, 1), static_cast<Mind>(first)};
  if (rival >= 0) options.rival = static_cast<Mind>(rival);
  options.seed = seed;
  grid_scene.emplace(options);
}

COIL_EXPORT(coil_grid_turn)(int heading)->void {
  grid_scene->turn(turned(coil::grid::Heading::kEast, heading));
}

// Runs the steps that are due, and fills the five arrays below.
COIL_EXPORT(coil_grid_draw)(double now_ms, double step_ms)->void {
  grid_scene->draw(now_ms, step_ms);
}

COIL_EXPORT(coil_grid_header)()->const void* {
  return &grid_scene->header;
}

COIL_EXPORT(coil_grid_snakes)()->const void* {
  return grid_scene->snakes.data();
}

COIL_EXPORT(coil_grid_cells)()->const void* {
  return grid_scene->cells.data();
}

COIL_EXPORT(coil_grid_fruits)()->const void* {
  return grid_scene->fruits.data();
}

COIL_EXPORT(coil_grid_incidents)()->const void* {
  return grid_scene->incidents.data();
}

// For checking that this build plays the same game as the native one.
COIL_EXPORT(coil_grid_solve)(int size, std::uint32_t seed)->std::uint32_t {
  return play_solo(board_of(size), seed).steps;
}
