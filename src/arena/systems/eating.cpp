#include "arena/systems/eating.hpp"

#include <algorithm>
#include <tuple>

namespace coil::arena {
namespace {

void find_claims(World& world) {
  world.claims.clear();
  for (std::size_t row = 0; row < world.snakes.size(); ++row) {
    look_ahead(world, row, [&](engine::Point head) {
      world.food.prefetch(engine::Box::around(head, 64 * engine::kSubunits));
    });
    world.lives.rows()[row].eaten = 0;
    if (world.snakes.rows()[row].frozen) continue;
    const engine::Point head = world.bodies.rows()[row].head();
    const std::int32_t reach = mouth_reach(world.snakes.rows()[row], world.rules);
    const float reach_squared = static_cast<float>(reach) * static_cast<float>(reach);
    world.food.visit(engine::Box::around(head, reach), [&](engine::Chunk chunk, int slot, Orb orb) {
      const engine::Vec offset = orb.place(chunk) - head;
      if (dot(offset, offset) <= reach_squared) {
        world.claims.push_back({chunk, slot, length(offset), world.snakes.ids()[row]});
      }
    });
  }
}

// High slots first, because removing an orb moves the last one. Equally near mouths are told apart
// by their state; the index decides only between snakes that are the same in every way.
void rank_claims(World& world) {
  const auto rank = [](const Claim& c) { return std::tuple(c.chunk, -c.slot, c.distance); };
  const auto tiebreak = [&](const Claim& c) {
    return std::tuple(hash_of(world.snakes[c.snake], world.bodies[c.snake]), c.snake.index);
  };
  std::ranges::sort(world.claims, [&](const Claim& a, const Claim& b) {
    return rank(a) != rank(b) ? rank(a) < rank(b) : tiebreak(a) < tiebreak(b);
  });
}

}  // namespace

void eat_food(World& world) {
  find_claims(world);
  rank_claims(world);
  const Claim* granted = nullptr;
  for (const Claim& claim : world.claims) {
    if (granted != nullptr && granted->chunk == claim.chunk && granted->slot == claim.slot)
      continue;
    granted = &claim;
    world.feed_snake(claim.snake, world.food.orbs(claim.chunk)[claim.slot].mass);
    world.food.remove(claim.chunk, claim.slot, OrbEvent::kEaten);
  }
}

}  // namespace coil::arena
