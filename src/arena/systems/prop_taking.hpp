// What rich orbs and power-ups have in common: the nearest head takes one, or else it expires.
#pragma once

#include <cstdint>
#include <tuple>

#include "arena/world.hpp"

namespace coil::arena {

// Equally near heads are told apart as they are for plain orbs.
template <class Reach>
engine::Id nearest_head(const World& world, const engine::Box& near, const Reach& reach_of) {
  engine::Id best;
  std::tuple<float, std::uint32_t, std::uint32_t> best_rank;
  world.pieces.visit(near, [&](const Piece& piece) {
    const Snake* snake = piece.first == 0 ? world.snakes.find(piece.snake) : nullptr;
    if (snake == nullptr || snake->frozen || world.rules.paused) return;
    const Body& body = world.bodies[piece.snake];
    const float distance = length(body.head() - near.centre());
    if (distance > static_cast<float>(reach_of(*snake))) return;
    const std::tuple rank(distance, hash_of(*snake, body), piece.snake.index);
    if (best && best_rank < rank) return;
    best = piece.snake;
    best_rank = rank;
  });
  return best;
}

// Fills `world.prop_ends`. `reach_of` gives a snake's reach from the centre of its head, which is
// at most `most_reach` more than its radius.
template <class Prop, class Reach>
void find_prop_ends(World& world, std::int32_t most_reach, const Reach& reach_of) {
  const auto& props = world.props.all<Prop>();
  world.prop_ends.collect(world.workers, props.size(), [&](std::size_t row, auto& ends) {
    const engine::Id id = props.ids()[row];
    const engine::Point place = world.props.get<engine::Transform>(id).position;
    const engine::Id taker = nearest_head(world, engine::Box::around(place, most_reach), reach_of);
    if (taker || world.tick >= props.rows()[row].expiry_tick || world.border.inset(place) < 0) {
      ends.push_back({id, taker});
    }
  });
}

// Lists the props of one kind in their grid, at their present places.
template <class Prop>
void index_props(const Props& props, engine::ChunkGrid<PropPlace>& grid) {
  grid.refill([&](auto&& add) {
    for (const engine::Id id : props.all<Prop>().ids()) {
      add(PropPlace{engine::Box::around(props.get<engine::Transform>(id).position, 0), id});
    }
  });
}

}  // namespace coil::arena
