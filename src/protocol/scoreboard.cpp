#include "protocol/scoreboard.hpp"

#include <algorithm>
#include <tuple>

namespace coil::protocol {
namespace {

void draw_minimap(const arena::World& world, Standings& standings) {
  const auto cell = [](std::int32_t coordinate, std::int32_t half) {
    const std::int64_t scaled = std::int64_t{coordinate + half} * kMinimapCells / (2 * half);
    return std::clamp(static_cast<int>(scaled), 0, kMinimapCells - 1);
  };
  // Closely enough to leave no holes in a body on a small field, and sparsely on a large one.
  const std::int32_t stride = 1 + world.border.half_height / (1000 * engine::kSubunits);
  for (const arena::Body& body : world.bodies.rows()) {
    for (std::int32_t i = 0; i < body.count; i += stride) {
      const int column = cell(body.points[i].x, world.border.half_width);
      standings.minimap[cell(body.points[i].y, world.border.half_height)] |= 1U << column;
    }
  }
}

}  // namespace

void Scoreboard::update(const arena::World& world, const engine::Components<Profile>& profiles,
                        int people) {
  order_.clear();
  for (const engine::Id id : world.snakes.ids()) {
    order_.push_back({world.snakes[id].mass, world.lives[id].born_tick, id});
  }
  std::ranges::sort(order_, {},
                    [](const Entry& e) { return std::tuple(-e.mass, e.born_tick, e.id.index); });

  Standings standings{.snakes = static_cast<std::uint32_t>(order_.size()),
                      .people = static_cast<std::uint32_t>(people)};
  for (std::uint32_t i = 0; i < order_.size(); ++i) {
    const engine::Id id = order_[i].id;
    if (id.index >= places_.size()) places_.resize(id.index + 1);
    places_[id.index] = i;
    if (i < kLeaders) {
      standings.top.push_back({id.index, profiles[id], order_[i].mass, world.lives[id].kills});
    }
  }
  draw_minimap(world, standings);
  standings_.clear();
  ServerPacket::write(standings_, standings);
}

void Scoreboard::write(engine::Id own, engine::BitWriter& out) const {
  out.splice(standings_, standings_.since(0));
  Rank rank;
  if (own) {
    const std::uint32_t place = own.index < places_.size() ? places_[own.index] : UINT32_MAX;
    const bool ranked = place < order_.size() && order_[place].id == own;
    // A snake born since the last update is as good as last.
    rank.place = ranked ? place + 1 : std::max<std::uint32_t>(order_.size(), 1);
  }
  ServerPacket::write(out, rank);
}

}  // namespace coil::protocol
