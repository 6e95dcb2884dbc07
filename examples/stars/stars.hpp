// Stars fall, and each player drives a cart to catch them in its basket.
#pragma once

#include <vector>

#include "engine/physics.hpp"
#include "engine/probe.hpp"
#include "engine/random.hpp"
#include "engine/world.hpp"

namespace stars {

namespace engine = coil::engine;

inline constexpr int kTickRate = 20;
inline constexpr float kWidth = 40;  // in world units; the ground is at y = 0, and up is negative

struct Star {
  friend bool operator==(Star, Star) = default;
};

template <class Stream>
bool serialize(Stream& /*stream*/, Star& /*star*/) {
  return true;
}

struct Cart {
  engine::Player driver;

  friend bool operator==(Cart, Cart) = default;
};

template <class Stream>
bool serialize(Stream& stream, Cart& cart) {
  return serialize(stream, cart.driver);
}

struct Score {
  int stars = 0;

  friend bool operator==(Score, Score) = default;
};

template <class Stream>
bool serialize(Stream& stream, Score& score) {
  return stream.varint(score.stars, 1'000'000);
}

// It has no serialize(), so it stays with the host.
struct Basket {
  // The board is a sibling that is made after the basket, so init() would be too soon.
  static void late_init(auto& registry, engine::Id id) {
    registry.template edit<Basket>(id).board =
        registry.template child_with<Score>(registry.parent(id));
  }

  engine::Id board;
};

// The input.
struct Drive {
  std::int32_t way = 0;  // -1, 0 or 1
};

template <class Stream>
bool serialize(Stream& stream, Drive& drive) {
  return stream.signed_varint(drive.way, 1);
}

// The event.
struct Catch {
  engine::Player by;
};

template <class Stream>
bool serialize(Stream& stream, Catch& event) {
  return serialize(stream, event.by);
}

struct World : engine::World<Catch, engine::Transform, engine::Physics, Star, Cart, Score, Basket> {
  engine::Random random{1};
};

struct Rules {
  using Input = Drive;

  void join(engine::Player player);
  void leave(engine::Player player);
  void hear(engine::Player player, const Drive& drive);
  void tick(engine::Probe* probe);
  // Players move things themselves, so a star is sent once and a cart only when it is steered.
  static void follow(World::Registry& entities) { engine::move_all(entities); }

  World world;
};

// Null if the player has none.
engine::Id cart_of(const World::Registry& entities, engine::Player player);

}  // namespace stars
