// Puts players' snakes where a test wants them.
#pragma once

#include "tests/arena/setting.hpp"
#include "tests/room/fake_game.hpp"

namespace coil::room {

// From the next tick on.
template <class Edit>
void edit_snake(FakeGame& game, engine::Id id, Edit&& edit) {
  arena::Snake snake = game.world().snakes[id];
  arena::Body body = game.world().bodies[id];
  edit(snake, body);
  game.room.submit(match::PlaceSnake{id, snake, {body.segments().begin(), body.segments().end()}});
}

// Unshielded, with the body straight behind the head, and the player steering straight on.
inline void put(FakeGame& game, FakePlayer& player, engine::Point head, float heading_degrees,
                std::int32_t mass = 10) {
  arena::Arena model(arena::bare_rules(), 1, 1);
  const engine::Id id = arena::put(model, head, heading_degrees, mass);
  edit_snake(game, game.snake_id(player.token), [&](arena::Snake& snake, arena::Body& body) {
    snake = model.world().snakes[id];
    body = model.world().bodies[id];
  });
}

// Joins, and waits until the player is in the game, in the middle of the field and heading east.
inline FakePlayer& settle(FakeGame& game, const std::string& name, LinkQuality quality = {},
                          std::int32_t mass = 10) {
  FakePlayer& player = game.join(name, quality);
  game.run(0.5);
  put(game, player, arena::at(0, 300.0F * static_cast<float>(game.room.people())), 0, mass);
  game.run(0.5);
  return player;
}

inline const arena::Snake& snake_of(const FakeGame& game, const FakePlayer& player) {
  return game.world().snakes[game.snake_id(player.token)];
}

}  // namespace coil::room
