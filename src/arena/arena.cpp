#include "arena/arena.hpp"

#include "arena/bots/bots.hpp"
#include "arena/systems/burial.hpp"
#include "arena/systems/collisions.hpp"
#include "arena/systems/crowding.hpp"
#include "arena/systems/crowning.hpp"
#include "arena/systems/eating.hpp"
#include "arena/systems/indexing.hpp"
#include "arena/systems/movement.hpp"
#include "arena/systems/renewal.hpp"
#include "arena/systems/rich_orbs.hpp"
#include "arena/systems/sizing.hpp"
#include "engine/systems.hpp"

namespace coil::arena {

engine::Id Arena::join(Birth birth) {
  if (birth.mass == 0) birth.mass = start_mass(world_);
  widen_border(world_);
  return make_snake(world_, birth, find_spawn(world_, birth.mass));
}

void Arena::remove(engine::Id id, Cause cause) {
  if (Life* life = world_.lives.find(id)) life->doom = cause;
}

void Arena::take_crash(engine::Id id, std::uint32_t other_index) {
  constexpr std::int32_t kNear = 600 * engine::kSubunits;
  Life* life = world_.lives.find(id);
  if (life == nullptr || life->doom || !world_.snakes[id].solid()) return;
  life->doom = Cause::kSnake;
  world_.pieces.visit(
      engine::Box::around(world_.bodies[id].head(), kNear), [&](const Piece& piece) {
        const Snake* other = world_.snakes.find(piece.snake);
        if (piece.snake.index == other_index && other != nullptr && other->solid()) {
          life->doomed_by = piece.snake;
        }
      });
}

void Arena::steer(engine::Id id, Steer steer) {
  if (Snake* snake = world_.snakes.find(id)) snake->steer = steer;
}

void Arena::tick(engine::Probe* probe) {
  ++world_.tick;
  world_.deaths.clear();
  world_.food.forget_changes();

  const auto systems = std::to_array<engine::System<World>>({
      {"bots", steer_bots},
      {"border", fit_border},
      {"movement", move_snakes},
      {"indexing", index_bodies},  // after moving, or collisions would use last tick's positions
      {"collisions", find_collisions},
      {"burial", bury_dead},  // before eating, so that the dead eat nothing
      {"eating", eat_food},
      {"rich_orbs", tend_rich_orbs},
      {"renewal", renew_food},
      {"crowning", crown_leader},
      {"crowding", survey_crowd},
  });
  run_systems(systems, world_, probe);
}

std::uint32_t Arena::hash() const {
  std::uint32_t sum = engine::hash_of(world_.tick, world_.border.half_height);
  for (const engine::Id id : world_.snakes.ids()) {
    sum += hash_of(world_.snakes[id], world_.bodies[id]);
  }
  world_.food.chunks().each([&](engine::Chunk chunk) { sum += world_.food.hash(chunk); });
  for (const engine::Id id : world_.props.ids()) {
    sum += hash_of(world_.props, id);
  }
  return sum;
}

}  // namespace coil::arena
