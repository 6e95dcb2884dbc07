#include "stars.hpp"

#include "engine/systems.hpp"

namespace stars {
namespace {

using engine::Id;
using engine::Physics;
using engine::to_subunits;
using engine::Transform;
using Builder = World::Registry::Builder;

constexpr float kCartSpeed = 14;
constexpr float kBasketReach = 2;

void drop_stars(World& world) {
  if (world.tick % kTickRate != 1) return;
  const Transform start{{to_subunits(kWidth * world.random.share()), to_subunits(-20)}};
  world.entities.spawn([&](Builder& star) {
    star.with(Star{}).with(start).with(Physics::of({.acceleration = {0, 10}}, kTickRate));
  });
}

void move_things(World& world) {
  Rules::follow(world.entities);
}

void land_stars(World& world) {
  World::Registry& entities = world.entities;
  const auto falling = entities.all<Star>().ids();
  for (const Id star : std::vector(falling.begin(), falling.end())) {
    const engine::Point place = entities.get<Transform>(star).position;
    bool landed = place.y > 0;
    for (const Id basket : entities.all<Basket>().ids()) {
      const float distance = length(global_transform(entities, basket).position - place);
      if (landed || distance > kBasketReach * engine::kSubunits) continue;
      landed = true;
      ++entities.edit<Score>(entities.get<Basket>(basket).board).stars;
      world.events.to_viewers_of(star, {entities.get<Cart>(entities.parent(basket)).driver});
    }
    if (landed) entities.destroy(star);
  }
}

}  // namespace

Id cart_of(const World::Registry& entities, engine::Player player) {
  for (const Id id : entities.all<Cart>().ids()) {
    if (entities.get<Cart>(id).driver == player) return id;
  }
  return {};
}

void Rules::join(engine::Player player) {
  world.entities.spawn([&](Builder& cart) {
    cart.with(Cart{player}).with(Transform{{to_subunits(kWidth / 2), 0}}).with(Physics{});
    cart.child(
        [](Builder& basket) { basket.with(Basket{}).with(Transform{{0, to_subunits(-2)}}); });
    cart.child([](Builder& board) { board.with(Score{}); });
  });
}

void Rules::leave(engine::Player player) {
  world.entities.destroy(cart_of(world.entities, player));
}

void Rules::hear(engine::Player player, const Drive& drive) {
  world.entities.edit<Physics>(cart_of(world.entities, player)) =
      Physics::of({.velocity = {kCartSpeed * static_cast<float>(drive.way), 0}}, kTickRate);
}

void Rules::tick(engine::Probe* probe) {
  const auto systems = std::to_array<engine::System<World>>({
      {"dropping", drop_stars},
      {"moving", move_things},
      {"landing", land_stars},
  });
  run_systems(systems, world, probe);
}

}  // namespace stars
