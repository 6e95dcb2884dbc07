#include "protocol/crash_watch.hpp"

#include "arena/systems/collisions.hpp"

namespace coil::protocol {

std::optional<Crash> find_crash(const Prediction& prediction, const arena::Rules& rules) {
  const Figure* own = prediction.own();
  if (own == nullptr || !own->last().snake.solid()) return std::nullopt;
  const auto& [snake, body] = own->last();
  for (const Figure& other : prediction.figures()) {
    const auto& [other_snake, other_body] = other.last();
    for (std::int32_t i = first_deadly_link(other_snake, other.own(), rules);
         i < other_body.count - 1; ++i) {
      if (gap_to_link(body.head(), snake.radius, other_snake, other_body, i) <= 0) {
        return Crash{other.key()};
      }
    }
  }
  return std::nullopt;
}

}  // namespace coil::protocol
