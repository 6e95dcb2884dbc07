#include "arena/arena.hpp"

#include "arena/systems/border_fitting.hpp"
#include "arena/systems/bot_steering.hpp"
#include "arena/systems/collisions.hpp"
#include "arena/systems/crowding.hpp"
#include "arena/systems/crown.hpp"
#include "arena/systems/deaths.hpp"
#include "arena/systems/eating.hpp"
#include "arena/systems/food_spawning.hpp"
#include "arena/systems/indexing.hpp"
#include "arena/systems/movement.hpp"
#include "arena/systems/power_ups.hpp"
#include "arena/systems/rich_orbs.hpp"
#include "engine/systems.hpp"

namespace coil::arena {

engine::Id Arena::join(SpawnRequest request) {
  if (request.mass == 0) request.mass = start_mass(world_);
  widen_border(world_);
  return make_snake(world_, request, find_spawn(world_, request.mass));
}

void Arena::remove(engine::Id id, Cause cause) {
  if (Life* life = world_.lives.find(id)) life->pending_death = cause;
}

void Arena::report_crash(engine::Id id, std::uint32_t other_index) {
  constexpr std::int32_t kNear = 600 * engine::kSubunits;
  Life* life = world_.lives.find(id);
  if (life == nullptr || life->pending_death || !world_.snakes[id].solid()) return;
  life->pending_death = Cause::kSnake;
  world_.pieces.visit(engine::Box::around(world_.bodies[id].head(), kNear),
                      [&](const Piece& piece) {
                        const Snake* other = world_.snakes.find(piece.snake);
                        if (piece.snake.index == other_index && other != nullptr &&
                            other->solid() && !other->shares_team_with(world_.snakes[id])) {
                          life->pending_killer = piece.snake;
                        }
                      });
}

void Arena::steer(engine::Id id, Steer steer) {
  if (Snake* snake = world_.snakes.find(id)) snake->steer = steer;
}

void Arena::tick(engine::Probe* probe, engine::Workers* workers) {
  world_.workers = workers;
  ++world_.tick;
  world_.deaths.clear();
  world_.pickups.clear();
  world_.food.forget_changes();

  const auto systems = std::to_array<engine::System<World>>({
      {"bots", steer_bots},
      {"border", fit_border},
      {"movement", move_snakes},
      {"indexing", index_pieces},  // after moving, or collisions would use last tick's positions
      {"collisions", find_collisions},
      {"deaths", resolve_deaths},  // before eating, so that the dead eat nothing
      {"eating", eat_food},
      {"rich_orbs", update_rich_orbs},
      {"power_ups", update_power_ups},
      {"food_spawning", spawn_food},
      {"crown", crown_leader},
      {"crowding", rebuild_crowd_index},
  });
  run_systems(systems, world_, probe);
  world_.workers = nullptr;
}

}  // namespace coil::arena
