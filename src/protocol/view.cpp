#include "protocol/view.hpp"

#include <algorithm>
#include <utility>

namespace coil::protocol {
namespace {

using engine::BitWriter;
using engine::Chunk;
using engine::Id;

// How often a viewer looks for what has entered and left. Viewpoint::sight() has the margin for it.
constexpr float kLookSeconds = 0.15F;
constexpr float kJump = 256 * engine::kSubunits;

void write_whole(Stage& stage, Id id, BitWriter& out) {
  // Assigned in place, so that the name and the skin reuse their memory.
  SnakeEnters& enters = stage.enters;
  enters.key = id.index;
  enters.profile = stage.profiles[id];
  enters.snake = stage.world.snakes[id];
  enters.body = stage.world.bodies[id];
  ServerPacket::write(out, enters);
}

}  // namespace

engine::Sight Viewpoint::sight(const arena::Rules& rules) const {
  constexpr std::int32_t kSlack = 160 * engine::kSubunits;
  constexpr std::int32_t kFurthest = (kWindowChunks - 1) * engine::kChunkSize / 2 - kSlack - 1;
  const std::int32_t margin = engine::to_subunits(std::max(0.58F * rules.speed_boost, 256.0F));
  const engine::Box inner = engine::Box::around(centre, std::min(view + margin, kFurthest));
  return {inner, inner.grown(kSlack)};
}

void View::write_fresh(Stage& stage, const Viewpoint& viewpoint, BitWriter& out) {
  *this = {};
  ServerPacket::write(out, FreshView{stage.world.tick, stage.world.rules});
  write_surroundings(stage, viewpoint, out);
  write_ending(stage, out);
}

void View::write_tick(Stage& stage, const Viewpoint& viewpoint, BitWriter& out) {
  if (stage.bulletin.rules_changed()) {
    ServerPacket::write(out, NewRules{stage.world.tick, stage.world.rules});
  }
  write_steps(stage, out);
  write_orb_changes(stage, out);
  const bool jumped = length(viewpoint.centre - looked_from_) > kJump;
  if (stage.world.tick >= next_look_tick_ || jumped || followed_ != viewpoint.snake) {
    write_surroundings(stage, viewpoint, out);
  } else if (props_.outdated(stage.world.props)) {
    write_props(stage, viewpoint, out);
  }
  write_ending(stage, out);
}

void View::write_steps(Stage& stage, BitWriter& out) {
  stage.tick.changes.clear();
  stage.arrivals.clear();
  std::erase_if(snakes_, [&](Id id) {
    const Bulletin::SnakeNews* news = stage.bulletin.find(id);
    if (news == nullptr) {
      ServerPacket::write(out, SnakeLeaves{id.index, true});
      return true;
    }
    stage.tick.changes.push_back(stage.bulletin.encoded(news->change));
    if (news->resend) stage.arrivals.push_back(id);
    return false;
  });
  ServerPacket::write_as<Tick>(out, stage.tick);
  for (const Id id : stage.arrivals) {
    write_whole(stage, id, out);
  }
}

void View::write_orb_changes(const Stage& stage, BitWriter& out) const {
  window_.each([&](Chunk chunk) {
    serialize(out, stage.bulletin.encoded(stage.bulletin.orb_changes(chunk)));
  });
}

void View::write_surroundings(Stage& stage, const Viewpoint& viewpoint, BitWriter& out) {
  next_look_tick_ = stage.world.tick + stage.world.rules.ticks(kLookSeconds);
  const bool moved = std::exchange(looked_from_, viewpoint.centre) != viewpoint.centre;
  write_window(stage, viewpoint.sight(stage.world.rules), out);
  write_passers_by(stage, viewpoint, out);
  write_props(stage, viewpoint, out);
  if (followed_ == viewpoint.snake && (viewpoint.snake || !moved)) return;
  followed_ = viewpoint.snake;
  CameraMode mode = viewpoint.own ? CameraMode::kOwn : CameraMode::kWatching;
  if (!viewpoint.snake) mode = CameraMode::kFixed;
  ServerPacket::write(out, Camera{mode, viewpoint.snake.index, viewpoint.centre, viewpoint.view});
}

void View::write_window(Stage& stage, const engine::Sight& sight, BitWriter& out) {
  const arena::Food& food = stage.world.food;
  const engine::ChunkRange window = food.chunks().clamp(sight.chunks(window_));
  if (window == window_) return;
  ServerPacket::write(out, Window{window});
  window.each([&](Chunk chunk) {
    if (window_.contains(chunk) || food.orbs(chunk).empty()) return;
    stage.stock.cell = cell_of(chunk);
    stage.stock.orbs.assign(food.orbs(chunk).begin(), food.orbs(chunk).end());
    ServerPacket::write(out, stage.stock);
  });
  window_ = window;
}

void View::write_passers_by(Stage& stage, const Viewpoint& viewpoint, BitWriter& out) {
  const engine::Sight sight = viewpoint.sight(stage.world.rules);
  // Marks are never reused, so they need no clearing between viewers.
  const std::uint64_t near = ++stage.last_mark;
  const std::uint64_t arriving = ++stage.last_mark;
  const std::uint64_t known = ++stage.last_mark;

  stage.arrivals.clear();
  stage.world.pieces.visit(sight.outer, [&](const arena::Piece& piece) {
    if (piece.snake.index >= stage.marks.size()) stage.marks.resize(piece.snake.index + 1);
    std::uint64_t& mark = stage.marks[piece.snake.index];
    if (mark == arriving) return;
    mark = piece.box.touches(sight.inner) ? arriving : near;
    if (mark == arriving) stage.arrivals.push_back(piece.snake);
  });

  std::erase_if(snakes_, [&](Id id) {
    const bool gone = stage.marks[id.index] < near;
    if (gone) ServerPacket::write(out, SnakeLeaves{id.index, false});
    stage.marks[id.index] = known;
    return gone;
  });

  for (const Id id : stage.arrivals) {
    // The grid still lists those who died on this tick.
    if (stage.marks[id.index] == known || !stage.world.entities.alive(id)) continue;
    if (snakes_.size() + 1 >= kMaxSnakesInView && id != viewpoint.snake) continue;
    snakes_.push_back(id);
    write_whole(stage, id, out);
  }
}

void View::write_props(Stage& stage, const Viewpoint& viewpoint, BitWriter& out) {
  const arena::World& world = stage.world;
  const engine::Sight sight = viewpoint.sight(world.rules);
  stage.arrivals.clear();
  world.drifters.visit(sight.outer, [&](const arena::Drifter& drifter) {
    if (drifter.box.touches(sight.inner) || props_.holds(drifter.id)) {
      stage.arrivals.push_back(drifter.id);
    }
  });
  const auto* wearer = world.props.find<arena::Wearer>(world.wearer);
  if (wearer != nullptr && std::ranges::count(snakes_, wearer->snake) > 0) {
    stage.arrivals.push_back(world.wearer);
  }
  props_.look(world.props, stage.arrivals, stage.props);
  if (!stage.props.empty()) ServerPacket::write(out, stage.props);
}

void View::write_ending(const Stage& stage, BitWriter& out) {
  const arena::World& world = stage.world;
  if (border_half_height_ != world.border.half_height) {
    border_half_height_ = world.border.half_height;
    ServerPacket::write(out, BorderMove{border_half_height_});
  }
  std::uint32_t sum = base_checksum(world.tick, border_half_height_);
  for (const Id id : snakes_) {
    sum += stage.bulletin.find(id)->checksum;
  }
  window_.each([&](Chunk chunk) { sum += world.food.hash(chunk); });
  props_.each_root([&](Id id) { sum += hash_of(world.props, id); });
  ServerPacket::write(out, Checksum{sum});
}

}  // namespace coil::protocol
