#include "replication/tick_delta.hpp"

#include <algorithm>

namespace coil::replication {

TickDelta::TickDelta(const arena::World& world)
    : orb_changes_(world.food.chunks()), rules_(world.rules) {}

void TickDelta::compile(const arena::World& world, std::span<const engine::Id> edited) {
  bits_.clear();
  rules_changed_ = world.rules != rules_;
  rules_ = world.rules;
  compile_snakes(world);
  for (const engine::Id id : edited) {
    if (world.snakes.has(id)) snakes_[id.index].resend = true;
  }
  compile_orbs(world.food);
}

void TickDelta::compile_snakes(const arena::World& world) {
  for (const arena::Death& death : world.deaths) {
    if (death.victim.index < snakes_.size()) snakes_[death.victim.index].id = {};
  }
  for (std::size_t row = 0; row < world.snakes.size(); ++row) {
    const engine::Id id = world.snakes.ids()[row];
    const arena::Snake& snake = world.snakes.rows()[row];
    if (id.index >= snakes_.size()) snakes_.resize(id.index + 1);
    SnakeDelta& snake_delta = snakes_[id.index];

    protocol::SnakeChange change{.eaten = world.lives.rows()[row].eaten};
    if (snake.steer != snake_delta.steer) change.steer = snake.steer;
    const std::uint32_t start = bits_.size_bits();
    serialize(bits_, change);
    snake_delta = {id, bits_.since(start),
                   protocol::snake_checksum(id.index, snake, world.bodies.rows()[row]),
                   snake.steer};
  }
}

void TickDelta::compile_orbs(const arena::Food& food) {
  for (const auto& [chunk, index] : changes_by_chunk_) {
    orb_changes_[chunk] = {};
  }
  changes_by_chunk_.clear();
  for (const arena::OrbChange& change : food.changes()) {
    changes_by_chunk_.emplace_back(change.chunk, changes_by_chunk_.size());
  }
  std::ranges::sort(changes_by_chunk_);

  for (auto entry = changes_by_chunk_.begin(); entry != changes_by_chunk_.end();) {
    const engine::Chunk chunk = entry->first;
    const std::uint32_t start = bits_.size_bits();
    newborn_.cell = protocol::cell_of(chunk);
    for (; entry != changes_by_chunk_.end() && entry->first == chunk; ++entry) {
      const arena::OrbChange& change = food.changes()[entry->second];
      if (change.event == arena::OrbEvent::kAdded) {
        newborn_.orbs.push_back(change.orb);
        continue;
      }
      write_newborn_orbs();
      const bool eaten = change.event == arena::OrbEvent::kEaten;
      protocol::ServerPacket::write(
          bits_, protocol::OrbGone{protocol::cell_of(chunk), change.slot, eaten});
    }
    write_newborn_orbs();
    orb_changes_[chunk] = bits_.since(start);
  }
}

void TickDelta::write_newborn_orbs() {
  if (!newborn_.orbs.empty()) protocol::ServerPacket::write(bits_, newborn_);
  newborn_.orbs.clear();
}

}  // namespace coil::replication
