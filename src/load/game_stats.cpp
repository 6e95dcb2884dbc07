#include "load/game_stats.hpp"

#include <algorithm>

namespace coil::load {

void GameStats::count(const ViewTracker& tracker) {
  alive.add(tracker.snake() ? 1 : 0);
  if (!tracker.snake()) return;
  const std::int32_t own_segments = tracker.room().world().bodies[tracker.snake()].count;
  segments.add(own_segments);
  segments_max = std::max(segments_max, own_segments);

  const client::Replica* replica = tracker.replica();
  if (replica == nullptr) return;
  const client::SeenSnake& own = *replica->own();
  const auto view =
      engine::Box::around(own.body.head(), size_of(own.snake.mass, replica->rules).view);
  const auto in_view = [&](engine::Point place) { return view.contains(place); };

  snakes_in_view.add(
      static_cast<double>(std::ranges::count_if(replica->snakes, [&](const auto& seen) {
        return seen.key != own.key && std::ranges::any_of(seen.body.segments(), in_view);
      })));
  double orbs = 0;
  replica->window.each([&](engine::Chunk chunk) {
    for (const client::SeenOrb& seen : replica->orbs_in(chunk)) {
      orbs += in_view(seen.orb.place(chunk)) ? 1 : 0;
    }
  });
  food_in_view.add(orbs);
}

}  // namespace coil::load
