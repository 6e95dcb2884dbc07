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
constexpr std::int32_t kJump = 256 * engine::kSubunits;

void write_whole(ViewContext& context, Id id, BitWriter& out) {
  // Assigned in place, so that the name and the skin reuse their memory.
  protocol::SnakeEnters& enters = context.enters;
  enters.key = id.index;
  enters.profile = context.profiles[id];
  enters.snake = context.world.snakes[id];
  const arena::Body& body = context.world.bodies[id];
  enters.body.count = body.count;
  std::ranges::copy(body.segments(), enters.body.points.begin());
  protocol::ServerPacket::write(out, enters);
}

// A Tick, whose changes are encoded already.
struct EncodedTick {
  const std::vector<protocol::SnakeKey>& keys;
  std::span<const TickDelta::SnakeDelta> deltas;
};

bool serialize(BitWriter& out, const EncodedTick& tick) {
  out.length(tick.keys, protocol::kMaxSnakesInView);
  // Most changes are a bit or a few, so they are gathered in a register.
  engine::WordWriter gathered;
  for (const protocol::SnakeKey key : tick.keys) {
    const TickDelta::SnakeDelta delta = tick.deltas[key];
    if (gathered.count() + delta.change_bits > engine::kMaxPut) {
      out.put(gathered.word(), gathered.count());
      gathered = {};
    }
    gathered.put(delta.change, delta.change_bits);
  }
  out.put(gathered.word(), gathered.count());
  return true;
}

// A piece's box is much larger than the body inside it.
bool reaches_into(const arena::World& world, const arena::Piece& piece, const engine::Box& box) {
  const engine::Box centres = box.grown(world.snakes[piece.snake].radius);
  const auto segments = world.bodies[piece.snake].segments();
  return std::ranges::any_of(segments.subspan(piece.first, piece.last - piece.first + 1),
                             [&](engine::Point segment) { return centres.contains(segment); });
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
  write_ending(context, out);
}

void View::write_tick(ViewContext& context, const Viewpoint& viewpoint, BitWriter& out) {
  if (context.delta.rules_changed()) {
    protocol::ServerPacket::write(out, protocol::NewRules{context.world.tick, context.world.rules});
  }
  write_steps(context, out);
  write_orb_events(context, out);
  const bool jumped = !engine::Box::around(looked_from_, kJump).contains(viewpoint.centre);
  const auto has_ended = [&](Id root) { return !context.world.props.alive(root); };
  if (context.world.tick >= next_look_tick_ || jumped || followed_ != viewpoint.snake) {
    write_surroundings(context, viewpoint, out);
  } else if (std::ranges::any_of(prop_roots_, has_ended)) {
    write_props(context, viewpoint, out);
  }
  write_ending(context, out);
}

void View::write_steps(ViewContext& context, BitWriter& out) {
  const std::span<const TickDelta::SnakeDelta> deltas = context.delta.snakes();
  std::uint64_t unusual = 0;
  for (const protocol::SnakeKey key : snakes_) {
    unusual |= deltas[key].died | deltas[key].resend;
  }
  if (unusual != 0) {
    std::erase_if(snakes_, [&](protocol::SnakeKey key) {
      if (deltas[key].died) protocol::ServerPacket::write(out, protocol::SnakeLeaves{key, true});
      return deltas[key].died != 0;
    });
  }
  protocol::ServerPacket::write_as<protocol::Tick>(out, EncodedTick{snakes_, deltas});
  for (const auto& [snake, power] : context.world.pickups) {
    if (std::ranges::count(snakes_, snake.index) == 0) continue;
    protocol::ServerPacket::write(out, protocol::PowerTaken{snake.index, power});
  }
  if (unusual == 0) return;
  for (const protocol::SnakeKey key : snakes_) {
    if (deltas[key].resend) write_whole(context, context.delta.id_of(key), out);
  }
}

void View::write_orb_events(const ViewContext& context, BitWriter& out) const {
  for (std::int32_t row = window_.low.row; row <= window_.high.row; ++row) {
    serialize(out, context.delta.orb_events({window_.low.column, row}, window_.high.column));
  }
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
    if (!window_.contains(chunk)) food.prefetch_orbs(chunk);
  });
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
  const auto pieces = context.world.pieces.find_all(sight.outer, context.pieces);
  // Marks are never reused, so they need no clearing between viewers.
  std::vector<std::uint64_t>& marks = context.marks;
  marks.resize(context.world.entities.index_count());
  const std::uint64_t near = ++context.last_mark;
  const std::uint64_t known = ++context.last_mark;

  for (const arena::Piece* piece : pieces) {
    marks[piece->snake.index] = near;
  }
  std::erase_if(snakes_, [&](protocol::SnakeKey key) {
    const bool gone = std::exchange(marks[key], known) != near;
    if (gone) protocol::ServerPacket::write(out, protocol::SnakeLeaves{key, false});
    return gone;
  });

  for (const arena::Piece* piece : pieces) {
    const Id id = piece->snake;
    if (marks[id.index] == known || !piece->box.touches(sight.inner)) continue;
    // The grid still lists those who died on this tick.
    if (!context.world.entities.alive(id) || !reaches_into(context.world, *piece, sight.inner))
      continue;
    if (snakes_.size() + 1 >= protocol::kMaxSnakesInView && id != viewpoint.snake) continue;
    marks[id.index] = known;
    snakes_.push_back(id.index);
    write_whole(context, id, out);
  }
}

void View::write_props(ViewContext& context, const Viewpoint& viewpoint, BitWriter& out) {
  const arena::World& world = context.world;
  const engine::Sight sight = viewpoint.sight(world.rules);
  std::vector<Id>& roots = context.prop_roots;
  roots.clear();
  const auto add_visible = [&](const arena::PropPlace& prop) {
    if (prop.box.touches(sight.inner) || std::ranges::count(prop_roots_, prop.id) > 0)
      roots.push_back(prop.id);
  };
  world.rich_orb_grid.visit(sight.outer, add_visible);
  if (world.rules.power_ups) world.power_up_grid.visit(sight.outer, add_visible);
  const auto* crown_anchor = world.props.find<arena::CrownAnchor>(world.crown_anchor);
  if (crown_anchor != nullptr && std::ranges::count(snakes_, crown_anchor->snake.index) > 0) {
    roots.push_back(world.crown_anchor);
  }
  if (roots != prop_roots_) {
    prop_roots_ = roots;
    write_props_update(context, out);
  }
}

void View::write_props_update(ViewContext& context, BitWriter& out) {
  props_.look(context.world.props, prop_roots_, context.props);
  if (!context.props.empty()) protocol::ServerPacket::write(out, context.props);
}

void View::write_ending(ViewContext& context, BitWriter& out) {
  const arena::World& world = context.world;
  if (border_half_height_ != world.border.half_height) {
    border_half_height_ = world.border.half_height;
    protocol::ServerPacket::write(out, protocol::BorderMove{border_half_height_});
  }
  if (!protocol::is_checksum_tick(world.tick, world.rules)) return;

  // No rule edits a prop after making it, so it is enough to look for edits this seldom.
  if (props_.outdated(world.props)) write_props_update(context, out);
  std::uint32_t sum = protocol::base_checksum(world.tick, border_half_height_);
  for (const protocol::SnakeKey key : snakes_) {
    sum += context.delta.checksums()[key];
  }
  window_.each([&](Chunk chunk) { sum += world.food.hash(chunk); });
  for (const Id root : prop_roots_) {
    sum += hash_of(world.props, root);
  }
  protocol::ServerPacket::write(out, protocol::Checksum{sum});
}

}  // namespace coil::replication
