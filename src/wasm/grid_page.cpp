#include "wasm/grid_page.hpp"

namespace coil::wasm {

const std::vector<float>& GridPage::draw(double now_ms, double step_ms) {
  incidents_.clear();
  game_.tick(*this, ticker_.due(now_ms, step_ms));
  const auto& entities = game_.entities();

  picture_.clear();
  const grid::Match& match = entities.all<grid::Match>().rows().front();
  put(match.outcome, match.steps, match.score, match.rival_deaths, match.rival_wait,
      ticker_.share());
  put(entities.all<grid::Snake>().size());
  for (const grid::Snake& snake : entities.all<grid::Snake>().rows()) {
    put(snake.side, snake.heading, snake.vacated, snake.length());
    picture_.insert(picture_.end(), snake.body.begin(), snake.body.end());
  }
  put(entities.all<grid::Fruit>().size());
  for (const grid::Fruit& fruit : entities.all<grid::Fruit>().rows()) {
    put(fruit.side, fruit.cell);
  }
  put(incidents_.size());
  for (const grid::Incident& incident : incidents_) {
    put(incident.kind, incident.side, incident.cell);
  }
  return picture_;
}

}  // namespace coil::wasm
