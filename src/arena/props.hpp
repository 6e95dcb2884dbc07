// What an arena holds besides snakes and plain orbs. There are few of these, so they are ordinary
// entities of the engine, which replicates them, and no loop over the snakes ever touches them.
#pragma once

#include <cstdint>

#include "arena/power.hpp"
#include "arena/snake.hpp"
#include "engine/hash.hpp"
#include "engine/physics.hpp"
#include "engine/registry.hpp"

namespace coil::arena {

// An orb worth many others, which drifts on an arc. Its children are motes that circle it.
struct RichOrb {
  std::int32_t mass = 0;
  std::uint8_t hue = 0;
  std::uint32_t born_tick = 0;
  std::uint32_t expiry_tick = 0;

  friend bool operator==(const RichOrb&, const RichOrb&) = default;
};

template <class Stream>
bool serialize(Stream& stream, RichOrb& orb) {
  return stream.varint(orb.mass, kMaxMass, 5) && stream.bits(orb.hue, 8) &&
         stream.bits(orb.born_tick, 32) && stream.bits(orb.expiry_tick, 32);
}

// It lies still, and gives its power to the first head that touches it.
struct PowerUp {
  Power power = Power::kMagnet;
  std::uint32_t born_tick = 0;
  std::uint32_t expiry_tick = 0;

  friend bool operator==(const PowerUp&, const PowerUp&) = default;
};

template <class Stream>
bool serialize(Stream& stream, PowerUp& power_up) {
  return stream.varint(power_up.power, kPowerCount - 1) && stream.bits(power_up.born_tick, 32) &&
         stream.bits(power_up.expiry_tick, 32);
}

// Stands for the leader's head, and is the crown's parent. Whoever draws that head places it.
struct CrownAnchor {
  engine::Id snake;

  friend bool operator==(const CrownAnchor&, const CrownAnchor&) = default;
};

template <class Stream>
bool serialize(Stream& stream, CrownAnchor& crown_anchor) {
  return serialize(stream, crown_anchor.snake);
}

using Props = engine::Registry<engine::Transform, engine::Physics, RichOrb, CrownAnchor, PowerUp>;

// A rich orb or a power-up, where it is on this tick.
struct PropPlace {
  engine::Box box;
  engine::Id id;
};

inline std::uint32_t hash_of(const Props& props, engine::Id id) {
  const auto* transform = props.find<engine::Transform>(id);
  const engine::Transform place = transform != nullptr ? *transform : engine::Transform{};
  return engine::hash_of(id.index, place.position.x, place.position.y, place.orientation);
}

}  // namespace coil::arena
