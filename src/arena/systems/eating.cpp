#include "arena/systems/eating.hpp"

#include <algorithm>
#include <tuple>

namespace coil::arena {
namespace {

void add_claims(const World& world, std::size_t row, std::vector<Claim>& claims) {
  const engine::Point head = world.bodies.rows()[row].head();
  const std::int32_t reach = mouth_reach(world.snakes.rows()[row], world.rules);
  const float reach_squared = static_cast<float>(reach) * static_cast<float>(reach);
  world.food.visit_places(
      engine::Box::around(head, reach), [&](engine::Chunk chunk, int slot, engine::Point place) {
        const engine::Vec offset = place - head;
        if (dot(offset, offset) <= reach_squared) {
          claims.push_back({chunk, slot, length(offset), world.snakes.ids()[row]});
        }
      });
}

void find_claims(World& world) {
  world.found_claims.collect(
      world.workers, world.snakes.size(), [&](std::size_t row, auto& claims) {
        look_ahead(world, row, [&](engine::Point head) { world.food.prefetch(head); });
        world.lives.rows()[row].eaten = 0;
        if (!world.snakes.rows()[row].frozen && !world.rules.paused) add_claims(world, row, claims);
      });
  world.claims.clear();
  world.found_claims.each([&](const Claim& claim) { world.claims.push_back(claim); });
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
