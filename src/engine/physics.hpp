// The built-in component for motion. Every viewer computes it, bit for bit, so it is sent once.
#pragma once

#include <cstdint>

#include "engine/transform.hpp"

namespace coil::engine {

// Rates are for one tick, and in 256ths of a subunit, so that a gentle pull is not rounded away.
struct Physics {
  static constexpr std::int32_t kFineness = 256;

  // In world units and radians, for one second.
  struct Rates {
    Vec velocity;
    Vec acceleration;
    float spin = 0;
  };

  static Physics of(const Rates& rates, int tick_rate);

  Point velocity;
  Point acceleration;
  std::int32_t spin = 0;  // in Angles
  Point remainder;        // of the way so far, too little to have moved it

  friend bool operator==(const Physics&, const Physics&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Physics& physics) {
  const auto rate = [&](Point& value, int order) {
    return stream.signed_varint(value.x, kMaxCoordinate, order) &&
           stream.signed_varint(value.y, kMaxCoordinate, order);
  };
  return rate(physics.velocity, 14) && rate(physics.acceleration, 6) &&
         stream.signed_varint(physics.spin, kHalfTurn, 6) && stream.bits(physics.remainder.x, 8) &&
         stream.bits(physics.remainder.y, 8);
}

// One tick.
void advance(Transform& transform, Physics& physics);

// Where it will be after so many ticks, or parts of one: for drawing, not for the rules.
Transform foresee(const Transform& transform, const Physics& physics, float ticks);

// The system, for the authority and its viewers alike. It moves what has both components.
template <class Registry>
void move_all(Registry& registry) {
  auto& moving = registry.template unsent<Physics>();
  for (std::size_t row = 0; row < moving.size(); ++row) {
    Transform* transform = registry.template unsent<Transform>().find(moving.ids()[row]);
    if (transform != nullptr) advance(*transform, moving.rows()[row]);
  }
}

// For a throwaway copy that is about to be drawn.
template <class Registry>
void foresee_all(Registry& copy, float ticks) {
  for (const Id id : copy.template all<Physics>().ids()) {
    Transform* transform = copy.template unsent<Transform>().find(id);
    if (transform != nullptr)
      *transform = foresee(*transform, copy.template get<Physics>(id), ticks);
  }
}

}  // namespace coil::engine
