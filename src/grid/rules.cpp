#include "grid/rules.hpp"

#include "engine/systems.hpp"
#include "grid/spawn.hpp"
#include "grid/systems.hpp"

namespace coil::grid {

Rules::Rules(const Options& options) : world(options) {
  if (options.first == Mind::kSolver) world.solver.emplace(world.board);
  world.match_id =
      world.entities.spawn([](World::Registry::Builder& entity) { entity.with(Match{}); });
  make_first_snakes(world);
  renew_fruit(world);
}

void Rules::join(engine::Player player) {
  if (!at_the_wheel) at_the_wheel = player;
}

void Rules::leave(engine::Player player) {
  if (player == at_the_wheel) at_the_wheel = {};
}

void Rules::hear(engine::Player player, const Turn& turn) {
  if (player != at_the_wheel) return;
  world.entities.edit<Driver>(world.snake_id(Side::kFirst))
      .turns.press(turn.heading, world.snake(Side::kFirst)->heading);
}

void Rules::tick(engine::Probe* probe) {
  if (world.match().outcome != Outcome::kOpen) return;
  const auto systems = std::to_array<engine::System<World>>({
      {"steering", steer_snakes},
      {"crashes", find_crashes},
      {"settling", settle_crashes},
      {"movement", move_snakes},
      {"return", return_rival},
      {"fruit", renew_fruit},  // last, so that it falls on no body
  });
  run_systems(systems, world, probe);
}

}  // namespace coil::grid
