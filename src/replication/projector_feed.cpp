#include "replication/projector_feed.hpp"

#include <algorithm>
#include <utility>

#include "protocol/server_messages.hpp"

namespace coil::replication {
namespace {

constexpr float kOverviewSeconds = 0.2F;

void draw_outline(const match::State& state, std::size_t row, protocol::Outline& outline) {
  constexpr int kSegmentsInStep = 4;
  const arena::World& world = state.world();
  const engine::Id id = world.snakes.ids()[row];
  const arena::Body& body = world.bodies.rows()[row];
  outline.key = id.index;
  outline.badge = match::Badge::of(state.profiles[id], std::move(outline.badge.name));
  if (world.bots.has(id)) outline.badge.name.clear();
  outline.radius = world.snakes.rows()[row].radius / engine::kSubunits;
  const int steps =
      std::clamp<int>(body.count / kSegmentsInStep, 1, protocol::Outline::kMaxPoints - 1);
  outline.points.clear();
  for (int step = 0; step <= steps; ++step) {
    const engine::Point point = body.points[step * (body.count - 1) / steps];
    outline.points.push_back({point.x / engine::kSubunits, point.y / engine::kSubunits});
  }
}

}  // namespace

void draw_overview(const match::State& state, protocol::Overview& overview) {
  overview.snakes.resize(
      std::min<std::size_t>(state.world().snakes.size(), protocol::Overview::kMaxSnakes));
  for (std::size_t row = 0; row < overview.snakes.size(); ++row) {
    draw_outline(state, row, overview.snakes[row]);
  }
}

void ProjectorFeed::update(const match::State& state) {
  director_.update(state);
  messages_.clear();
  const arena::World& world = state.world();
  if (world.tick % world.rules.ticks(kOverviewSeconds) != 0) return;
  draw_overview(state, overview_);
  protocol::ServerPacket::write(messages_, overview_);
}

}  // namespace coil::replication
