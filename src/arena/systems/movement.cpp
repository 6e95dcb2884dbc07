#include "arena/systems/movement.hpp"

#include "arena/systems/indexing.hpp"

namespace coil::arena {
namespace {

void drop_orb(World& world, const Body& body, Life& life, std::int32_t lost) {
  life.undropped += static_cast<float>(lost) * world.rules.boost_drop_share;
  const auto mass = static_cast<std::int32_t>(life.undropped);
  if (mass == 0) return;
  life.undropped -= static_cast<float>(mass);
  world.food.add(body.tail(), mass, life.hue,
                 world.tick + world.rules.ticks(world.rules.food_lifetime_seconds));
}

}  // namespace

void move_snakes(World& world) {
  const auto snakes = world.snakes.rows();
  const auto bodies = world.bodies.rows();
  world.cut_pieces.begin(snakes.size());
  world.burns.collect_batches(
      world.workers, snakes.size(), [&](const engine::Batch& batch, auto& burns) {
        std::vector<Piece>& pieces = world.cut_pieces.items_for(batch);
        for (std::size_t row = batch.first; row < batch.end; ++row) {
          prefetch_body(world, row + 2);
          const std::int32_t lost = step(snakes[row], bodies[row], world.rules);
          if (lost > 0) burns.push_back({row, lost});
          // The one before, whose points have had time to leave the store buffer.
          if (row > batch.first) cut_body(world, row - 1, pieces);
        }
        cut_body(world, batch.end - 1, pieces);
      });
  world.burns.each([&](const Burn& burn) {
    Life& life = world.lives.rows()[burn.row];
    life.mass_before_boosting =
        std::max(life.mass_before_boosting, snakes[burn.row].mass + burn.mass);
    drop_orb(world, bodies[burn.row], life, burn.mass);
  });
}

}  // namespace coil::arena
