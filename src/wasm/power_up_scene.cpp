#include "wasm/power_up_scene.hpp"

#include <algorithm>

namespace coil::wasm {

void PowerUpScene::draw(const SceneSource& source, double now_ms) {
  constexpr double kTouchMemoryMs = 1200;
  std::erase_if(touched_, [&](const Touched& one) { return now_ms - one.at_ms > kTouchMemoryMs; });
  sprites_.clear();
  const arena::Props& props = source.replica.props;
  const double time = source.prediction.time();
  for (const engine::Id id : props.all<arena::PowerUp>().ids()) {
    if (std::ranges::count(touched_, id, &Touched::id) > 0) continue;
    const engine::Vec place = to_units(global_transform(props, id).position);
    const auto touches = [&](const client::PredictedSnake& snake) {
      return !snake.snake().frozen &&
             length(snake.place(0) - place) <= snake.radius() + arena::kPowerUpRadius;
    };
    if (std::ranges::any_of(source.prediction.snakes(), touches)) {
      touched_.push_back({id, now_ms});
      continue;
    }
    const auto& power_up = props.get<arena::PowerUp>(id);
    const double from_an_end = std::min(time - power_up.born_tick, power_up.expiry_tick - time);
    const double alpha = std::clamp(from_an_end / source.replica.rules.tick_rate, 0.0, 1.0);
    sprites_.push_back({place.x, place.y, arena::kPowerUpRadius, static_cast<float>(power_up.power),
                        static_cast<float>(alpha)});
  }
}

}  // namespace coil::wasm
