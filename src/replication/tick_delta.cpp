#include "replication/tick_delta.hpp"

#include <algorithm>
#include <utility>

namespace coil::replication {
namespace {

engine::WordWriter encoded(protocol::SnakeChange change) {
  engine::WordWriter out;
  serialize(out, change);
  return out;
}

}  // namespace

TickDelta::TickDelta(const arena::World& world)
    : chunks_(world.food.chunks()), orb_event_starts_(chunks_.size() + 1), rules_(world.rules) {}

void TickDelta::compile(const arena::World& world, std::span<const engine::Id> edited,
                        engine::Workers* workers) {
  rules_changed_ = world.rules != rules_;
  rules_ = world.rules;

  const std::size_t keys = world.entities.index_count();
  snakes_.resize(keys);
  checksums_.resize(keys);
  known_.resize(keys);
  for_each_batch(workers, world.snakes.size(), [&](const engine::Batch& batch) {
    for (std::size_t row = batch.first; row < batch.end; ++row) {
      compile_snake(world, row);
    }
  });
  for (const engine::Id id : edited) {
    if (world.snakes.has(id)) snakes_[id.index].resend = 1;
  }
  for (const arena::Death& death : world.deaths) {
    snakes_[death.victim.index] = {.died = 1};
  }
  compile_orbs(world.food);
}

void TickDelta::compile_snake(const arena::World& world, std::size_t row) {
  const engine::Id id = world.snakes.ids()[row];
  const arena::Snake& snake = world.snakes.rows()[row];
  Known& known = known_[id.index];
  engine::WordWriter change = encoded(
      protocol::SnakeChange::between(known.steer, snake.steer, world.lives.rows()[row].eaten));
  // Only a mouthful of a hundred thousand or more is too long.
  const bool resend = !change.fits();
  if (resend) change = encoded({});
  snakes_[id.index] = {change.word(), static_cast<std::uint64_t>(change.count()), 0, resend};
  known = {id, snake.steer};

  if (!protocol::is_checksum_tick(world.tick, world.rules)) return;
  prefetch_body(world, row + 1);
  checksums_[id.index] = protocol::snake_checksum(id.index, snake, world.bodies.rows()[row]);
}

void TickDelta::compile_orbs(const arena::Food& food) {
  if (food.changes().empty() && orb_events_.size_bits() == 0) return;
  changes_by_chunk_.clear();
  for (const arena::OrbChange& change : food.changes()) {
    changes_by_chunk_.emplace_back(chunks_.offset(change.chunk), changes_by_chunk_.size());
  }
  std::ranges::sort(changes_by_chunk_);

  orb_events_.clear();
  auto unset = orb_event_starts_.begin();
  for (auto entry = changes_by_chunk_.begin(); entry != changes_by_chunk_.end();) {
    const std::uint32_t offset = entry->first;
    const auto past_chunk = orb_event_starts_.begin() + offset + 1;
    std::fill(std::exchange(unset, past_chunk), past_chunk, orb_events_.size_bits());

    message_.cell = protocol::cell_of(food.changes()[entry->second].chunk);
    message_.events.clear();
    for (; entry != changes_by_chunk_.end() && entry->first == offset &&
           message_.events.size() < protocol::OrbEvents::kMaxEvents;
         ++entry) {
      const arena::OrbChange& change = food.changes()[entry->second];
      message_.events.push_back({change.event, change.slot, change.orb});
    }
    protocol::ServerPacket::write(orb_events_, message_);
  }
  std::fill(unset, orb_event_starts_.end(), orb_events_.size_bits());
}

}  // namespace coil::replication
