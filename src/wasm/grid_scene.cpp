#include "wasm/grid_scene.hpp"

namespace coil::wasm {
namespace {

float as_float(auto value) {
  return static_cast<float>(value);
}

}  // namespace

void GridScene::draw(double now_ms, double step_ms) {
  incidents.clear();
  game_.tick(*this, ticker_.due(now_ms, step_ms));
  const auto& entities = game_.entities();

  snakes.clear();
  cells.clear();
  for (const grid::Snake& snake : entities.all<grid::Snake>().rows()) {
    snakes.push_back({.side = as_float(snake.side),
                      .heading = as_float(snake.heading),
                      .vacated = as_float(snake.vacated),
                      .first_cell = as_float(cells.size()),
                      .cell_count = as_float(snake.length())});
    cells.insert(cells.end(), snake.body.begin(), snake.body.end());
  }
  fruits.clear();
  for (const grid::Fruit& fruit : entities.all<grid::Fruit>().rows()) {
    fruits.push_back({.side = as_float(fruit.side), .cell = as_float(fruit.cell)});
  }
  const grid::Match& match = entities.all<grid::Match>().rows().front();
  header = {.outcome = as_float(match.outcome),
            .steps = as_float(match.steps),
            .score = as_float(match.score),
            .rival_deaths = as_float(match.rival_deaths),
            .rival_wait = as_float(match.rival_wait),
            .share = as_float(ticker_.share()),
            .snake_count = as_float(snakes.size()),
            .fruit_count = as_float(fruits.size()),
            .incident_count = as_float(incidents.size())};
}

void GridScene::heard(const grid::Incident& incident) {
  incidents.push_back({.kind = as_float(incident.kind),
                       .side = as_float(incident.side),
                       .cell = as_float(incident.cell)});
}

}  // namespace coil::wasm
