#include "replication/scoreboard.hpp"

#include <algorithm>

namespace coil::replication {
namespace {

void draw_minimap(const arena::World& world, protocol::Standings& standings) {
  standings.minimap = {};
  // Closely enough to leave no holes in a body on a small field, and sparsely on a large one.
  const std::int32_t stride = 1 + world.border.half_height / (1000 * engine::kSubunits);
  for (const arena::Body& body : world.bodies.rows()) {
    for (std::int32_t i = 0; i < body.count; i += stride) {
      const int column = protocol::minimap_cell(body.points[i].x, world.border.half_width);
      standings.minimap[protocol::minimap_cell(body.points[i].y, world.border.half_height)] |=
          1U << column;
    }
  }
}

}  // namespace

void Scoreboard::update(const arena::World& world,
                        const engine::Components<match::Profile>& profiles, int people,
                        const RatioOf& ratio_of) {
  order_.clear();
  for (const engine::Id id : world.snakes.ids()) {
    order_.push_back({rank_of(world, id), id, world.lives[id].kills, ratio_of(id)});
  }
  std::ranges::sort(order_, {}, &Entry::key);

  std::swap(previous_, latest_);
  ++version_;
  // Assigned in place, so that the list and its names reuse their memory.
  latest_.snakes = static_cast<std::uint32_t>(order_.size());
  latest_.people = static_cast<std::uint32_t>(people);
  latest_.top.resize(std::min<std::size_t>(order_.size(), protocol::kLeaders));
  for (std::uint32_t i = 0; i < order_.size(); ++i) {
    const engine::Id id = order_[i].id;
    if (id.index >= places_.size()) places_.resize(id.index + 1);
    places_[id.index] = i;
    if (i < protocol::kLeaders) {
      protocol::Leader& leader = latest_.top[i];
      leader = {id.index, match::Badge::of(profiles[id], std::move(leader.badge.name)),
                world.snakes[id].mass, order_[i].kills, order_[i].ratio};
    }
  }
  draw_minimap(world, latest_);
  const auto encode = [this](const protocol::Standings* from, engine::BitWriter& out) {
    find_update(from, latest_, update_);
    out.clear();
    protocol::ServerPacket::write(out, update_);
  };
  encode(nullptr, from_nothing_);
  encode(&previous_, from_previous_);
}

void Scoreboard::write(std::uint32_t held, engine::Id own, engine::BitWriter& out) const {
  const engine::BitWriter& standings =
      held != 0 && held + 1 == version_ ? from_previous_ : from_nothing_;
  if (held != version_) out.splice(standings, standings.since(0));
  protocol::Rank rank;
  if (const std::optional<std::uint32_t> place = place_of(own)) {
    rank = {*place + 1, order_[*place].kills, order_[*place].ratio};
  } else if (own) {
    // A snake that has no place yet is as good as last.
    rank.place = std::max<std::size_t>(order_.size(), 1);
  }
  protocol::ServerPacket::write(out, rank);
}

engine::Id Scoreboard::next_after(engine::Id id, const arena::World& world) const {
  const std::optional<std::uint32_t> place = place_of(id);
  for (std::size_t i = 0; i < order_.size(); ++i) {
    const engine::Id next = order_[((place ? *place + 1 : 0) + i) % order_.size()].id;
    if (world.entities.alive(next)) return next;
  }
  return {};
}

std::optional<std::uint32_t> Scoreboard::place_of(engine::Id id) const {
  const std::uint32_t place = id.index < places_.size() ? places_[id.index] : UINT32_MAX;
  return place < order_.size() && order_[place].id == id ? std::optional(place) : std::nullopt;
}

}  // namespace coil::replication
