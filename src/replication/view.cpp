#include "replication/view.hpp"

#include <algorithm>
#include <utility>

namespace coil::replication {
namespace {

using engine::BitWriter;
using engine::Chunk;
using engine::Id;

// How often a viewer looks for what has entered and left. Viewpoint::sight() has the margin for it.
constexpr float kLookSeconds = 0.15F;
constexpr float kJump = 256 * engine::kSubunits;

void write_whole(ViewContext& context, Id id, BitWriter& out) {
  // Assigned in place, so that the name and the skin reuse their memory.
  protocol::SnakeEnters& enters = context.enters;
  enters.key = id.index;
  enters.profile = context.profiles[id];
  enters.snake = context.world.snakes[id];
  enters.body = context.world.bodies[id];
  protocol::ServerPacket::write(out, enters);
}

}  // namespace

engine::Sight Viewpoint::sight(const arena::Rules& rules) const {
  constexpr std::int32_t kSlack = 160 * engine::kSubunits;
  constexpr std::int32_t kFurthest =
      (protocol::kWindowChunks - 1) * engine::kChunkSize / 2 - kSlack - 1;
  const std::int32_t margin = engine::to_subunits(std::max(0.58F * rules.speed_boost, 256.0F));
  const engine::Box inner = engine::Box::around(centre, std::min(view + margin, kFurthest));
  return {inner, inner.grown(kSlack)};
}

void View::write_fresh(ViewContext& context, const Viewpoint& viewpoint, BitWriter& out) {
  *this = {};
  protocol::ServerPacket::write(out, protocol::FreshView{context.world.tick, context.world.rules});
  write_surroundings(context, viewpoint, out);
  write_checksum(context, out);
}

void View::write_tick(ViewContext& context, const Viewpoint& viewpoint, BitWriter& out) {
  if (context.delta.rules_changed()) {
    protocol::ServerPacket::write(out, protocol::NewRules{context.world.tick, context.world.rules});
  }
  write_steps(context, out);
  write_orb_changes(context, out);
  const bool jumped = length(viewpoint.centre - looked_from_) > kJump;
  if (context.world.tick >= next_look_tick_ || jumped || followed_ != viewpoint.snake) {
    write_surroundings(context, viewpoint, out);
  } else if (props_.outdated(context.world.props)) {
    write_props(context, viewpoint, out);
  }
  write_checksum(context, out);
}

void View::write_steps(ViewContext& context, BitWriter& out) {
  context.tick.changes.clear();
  context.arrivals.clear();
  std::erase_if(snakes_, [&](Id id) {
    const TickDelta::SnakeDelta* entry = context.delta.find(id);
    if (entry == nullptr) {
      protocol::ServerPacket::write(out, protocol::SnakeLeaves{id.index, true});
      return true;
    }
    context.tick.changes.push_back(context.delta.encoded(entry->change));
    if (entry->resend) context.arrivals.push_back(id);
    return false;
  });
  protocol::ServerPacket::write_as<protocol::Tick>(out, context.tick);
  for (const Id id : context.arrivals) {
    write_whole(context, id, out);
  }
}

void View::write_orb_changes(const ViewContext& context, BitWriter& out) const {
  window_.each([&](Chunk chunk) {
    serialize(out, context.delta.encoded(context.delta.orb_changes(chunk)));
  });
}

void View::write_surroundings(ViewContext& context, const Viewpoint& viewpoint, BitWriter& out) {
  next_look_tick_ = context.world.tick + context.world.rules.ticks(kLookSeconds);
  const bool moved = std::exchange(looked_from_, viewpoint.centre) != viewpoint.centre;
  write_window(context, viewpoint.sight(context.world.rules), out);
  write_visible_snakes(context, viewpoint, out);
  write_props(context, viewpoint, out);
  if (followed_ == viewpoint.snake && (viewpoint.snake || !moved)) return;
  followed_ = viewpoint.snake;
  protocol::CameraMode mode =
      viewpoint.own ? protocol::CameraMode::kOwn : protocol::CameraMode::kWatching;
  if (!viewpoint.snake) mode = protocol::CameraMode::kFixed;
  protocol::ServerPacket::write(
      out, protocol::Camera{mode, viewpoint.snake.index, viewpoint.centre, viewpoint.view});
}

void View::write_window(ViewContext& context, const engine::Sight& sight, BitWriter& out) {
  const arena::Food& food = context.world.food;
  const engine::ChunkRange window = food.chunks().clamp(sight.chunks(window_));
  if (window == window_) return;
  protocol::ServerPacket::write(out, protocol::Window{window});
  window.each([&](Chunk chunk) {
    if (window_.contains(chunk) || food.orbs(chunk).empty()) return;
    context.orbs.cell = protocol::cell_of(chunk);
    context.orbs.orbs.assign(food.orbs(chunk).begin(), food.orbs(chunk).end());
    protocol::ServerPacket::write(out, context.orbs);
  });
  window_ = window;
}

void View::write_visible_snakes(ViewContext& context, const Viewpoint& viewpoint, BitWriter& out) {
  const engine::Sight sight = viewpoint.sight(context.world.rules);
  // Marks are never reused, so they need no clearing between viewers.
  const std::uint64_t near = ++context.last_mark;
  const std::uint64_t arriving = ++context.last_mark;
  const std::uint64_t known = ++context.last_mark;

  context.arrivals.clear();
  context.world.pieces.visit(sight.outer, [&](const arena::Piece& piece) {
    if (piece.snake.index >= context.marks.size()) context.marks.resize(piece.snake.index + 1);
    std::uint64_t& mark = context.marks[piece.snake.index];
    if (mark == arriving) return;
    mark = piece.box.touches(sight.inner) ? arriving : near;
    if (mark == arriving) context.arrivals.push_back(piece.snake);
  });

  std::erase_if(snakes_, [&](Id id) {
    const bool gone = context.marks[id.index] < near;
    if (gone) protocol::ServerPacket::write(out, protocol::SnakeLeaves{id.index, false});
    context.marks[id.index] = known;
    return gone;
  });

  for (const Id id : context.arrivals) {
    // The grid still lists those who died on this tick.
    if (context.marks[id.index] == known || !context.world.entities.alive(id)) continue;
    if (snakes_.size() + 1 >= protocol::kMaxSnakesInView && id != viewpoint.snake) continue;
    snakes_.push_back(id);
    write_whole(context, id, out);
  }
}

void View::write_props(ViewContext& context, const Viewpoint& viewpoint, BitWriter& out) {
  const arena::World& world = context.world;
  const engine::Sight sight = viewpoint.sight(world.rules);
  context.arrivals.clear();
  world.rich_orb_grid.visit(sight.outer, [&](const arena::RichOrbPlace& orb_place) {
    if (orb_place.box.touches(sight.inner) || props_.holds(orb_place.id)) {
      context.arrivals.push_back(orb_place.id);
    }
  });
  const auto* crown_anchor = world.props.find<arena::CrownAnchor>(world.crown_anchor);
  if (crown_anchor != nullptr && std::ranges::count(snakes_, crown_anchor->snake) > 0) {
    context.arrivals.push_back(world.crown_anchor);
  }
  props_.look(world.props, context.arrivals, context.props);
  if (!context.props.empty()) protocol::ServerPacket::write(out, context.props);
}

void View::write_checksum(const ViewContext& context, BitWriter& out) {
  const arena::World& world = context.world;
  if (border_half_height_ != world.border.half_height) {
    border_half_height_ = world.border.half_height;
    protocol::ServerPacket::write(out, protocol::BorderMove{border_half_height_});
  }
  std::uint32_t sum = protocol::base_checksum(world.tick, border_half_height_);
  for (const Id id : snakes_) {
    sum += context.delta.find(id)->checksum;
  }
  window_.each([&](Chunk chunk) { sum += world.food.hash(chunk); });
  props_.each_root([&](Id id) { sum += hash_of(world.props, id); });
  protocol::ServerPacket::write(out, protocol::Checksum{sum});
}

}  // namespace coil::replication
