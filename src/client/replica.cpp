#include "client/replica.hpp"

#include <algorithm>

#include "engine/mirror.hpp"

namespace coil::client {
namespace {

using engine::Chunk;

Chunk chunk_of(protocol::WindowCell cell, const engine::ChunkRange& window) {
  constexpr int kMask = protocol::kWindowChunks - 1;
  return {window.low.column + ((cell - window.low.column) & kMask),
          window.low.row + (((cell >> protocol::kWindowBits) - window.low.row) & kMask)};
}

struct RichOrbWatch {
  void removed(engine::Id id, const arena::RichOrb& orb) const {
    if (replica.tick >= orb.expiry_tick) return;
    const engine::Point place = global_transform(replica.props, id).position;
    frontend.rich_orb_went(id, place, orb, replica.border().inset(place) >= 0);
  }

  const Replica& replica;
  Frontend& frontend;
};

}  // namespace

bool Replica::apply(const protocol::FreshView& view, Frontend& frontend) {
  for (const SeenSnake& seen : snakes) {
    frontend.snake_went(seen.key, false);
  }
  *this = {.tick = view.tick, .rules = view.rules, .last_serial = last_serial};
  return true;
}

bool Replica::apply(const protocol::NewRules& change, Frontend& /*frontend*/) {
  rules = change.rules;
  return change.tick == tick + 1;
}

bool Replica::apply(const protocol::Tick& step, Frontend& /*frontend*/) {
  if (step.changes.size() != snakes.size()) return false;
  ++tick;
  for (std::size_t i = 0; i < snakes.size(); ++i) {
    follow(step.changes[i], snakes[i].snake, snakes[i].body, rules);
  }
  move_all(props);
  return true;
}

bool Replica::apply(const protocol::PowerTaken& taken, Frontend& frontend) {
  const auto place = std::ranges::find(snakes, taken.key, &SeenSnake::key);
  if (place == snakes.end()) return false;
  give_power(place->snake, taken.power, rules);
  frontend.power_taken(taken.key, taken.power);
  return true;
}

bool Replica::apply(const protocol::BorderMove& move, Frontend& /*frontend*/) {
  border_half_height = move.half_height;
  return true;
}

bool Replica::apply(const protocol::Window& next, Frontend& /*frontend*/) {
  window.each([&](Chunk chunk) {
    if (!next.chunks.contains(chunk)) orbs[protocol::cell_of(chunk)].clear();
  });
  window = next.chunks;
  return true;
}

bool Replica::apply(const protocol::Orbs& chunk, Frontend& /*frontend*/) {
  std::vector<SeenOrb>& patch = orbs[chunk.cell];
  if (!window.contains(chunk_of(chunk.cell, window)) || !patch.empty()) return false;
  for (const arena::Orb& orb : chunk.orbs) {
    patch.push_back({orb});
  }
  return true;
}

bool Replica::apply(const protocol::OrbEvents& changes, Frontend& frontend) {
  const Chunk chunk = chunk_of(changes.cell, window);
  std::vector<SeenOrb>& patch = orbs[changes.cell];
  if (!window.contains(chunk)) return false;
  for (const auto& [kind, slot, added] : changes.events) {
    if (kind == arena::OrbEvent::kAdded) {
      if (patch.size() == arena::kMaxOrbsInChunk) return false;
      patch.push_back({added, tick});
      continue;
    }
    if (slot >= patch.size()) return false;
    const arena::Orb& orb = patch[slot].orb;
    frontend.orb_went(orb.place(chunk), orb, kind == arena::OrbEvent::kEaten);
    patch[slot] = patch.back();
    patch.pop_back();
  }
  return true;
}

bool Replica::apply(const protocol::SnakeEnters& enters, Frontend& frontend) {
  auto place = std::ranges::find(snakes, enters.key, &SeenSnake::key);
  if (place == snakes.end()) {
    if (snakes.size() == protocol::kMaxSnakesInView) return false;
    place = snakes.emplace(place);
  }
  *place = {enters.key, ++last_serial, enters.profile, enters.snake, enters.body};
  frontend.snake_appeared(enters.key, enters.profile);
  return true;
}

bool Replica::apply(const protocol::SnakeLeaves& leaves, Frontend& frontend) {
  const auto place = std::ranges::find(snakes, leaves.key, &SeenSnake::key);
  if (place == snakes.end()) return false;
  snakes.erase(place);
  frontend.snake_went(leaves.key, leaves.died);
  return true;
}

bool Replica::apply(const protocol::PropsUpdate& update, Frontend& frontend) {
  RichOrbWatch watch{*this, frontend};
  return engine::Mirror<arena::Props>::apply(update, props, watch);
}

bool Replica::apply(const protocol::Camera& next, Frontend& frontend) {
  camera = next;
  if (camera.mode != protocol::CameraMode::kFixed && followed() == nullptr) return false;
  frontend.camera_moved(camera);
  return true;
}

// From scratch, not kept up as things change, so that it also catches what no message did.
bool Replica::apply(const protocol::Checksum& checksum, Frontend& /*frontend*/) const {
  std::uint32_t sum = protocol::base_checksum(tick, border_half_height);
  for (const SeenSnake& seen : snakes) {
    sum += protocol::snake_checksum(seen.key, seen.snake, seen.body);
  }
  window.each([&](Chunk chunk) {
    for (const SeenOrb& seen : orbs_in(chunk)) {
      sum += seen.orb.hash(chunk);
    }
  });
  for (const engine::Id id : props.ids()) {
    if (!props.parent(id)) sum += hash_of(props, id);
  }
  return sum == checksum.sum;
}

const SeenSnake* Replica::find(protocol::SnakeKey key) const {
  const auto place = std::ranges::find(snakes, key, &SeenSnake::key);
  return place == snakes.end() ? nullptr : &*place;
}

}  // namespace coil::client
