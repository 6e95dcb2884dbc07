#include "client/crash_detection.hpp"

#include "arena/systems/collisions.hpp"

namespace coil::client {

std::optional<protocol::Crash> find_crash(const Prediction& prediction, const arena::Rules& rules) {
  const PredictedSnake* own = prediction.own();
  if (own == nullptr || !own->last().snake.solid()) return std::nullopt;
  const auto& [snake, body] = own->last();
  for (const PredictedSnake& other : prediction.snakes()) {
    const auto& [other_snake, other_body] = other.last();
    for (std::int32_t i = first_deadly_link(other_snake, snake, rules); i < other_body.count - 1;
         ++i) {
      if (gap_to_link(body.head(), snake.radius, other_snake, other_body, i) <= 0) {
        return protocol::Crash{other.key()};
      }
    }
  }
  return std::nullopt;
}

}  // namespace coil::client
