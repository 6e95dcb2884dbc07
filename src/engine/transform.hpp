// The built-in component for where an entity is, which way it faces, and how large it is.
#pragma once

#include <cstdint>

#include "engine/angle.hpp"
#include "engine/entities.hpp"
#include "engine/packet.hpp"

namespace coil::engine {

// Global if no ancestor of its entity has one, and otherwise relative to theirs.
struct Transform {
  static constexpr std::int32_t kFullScale = 256;
  static constexpr std::int32_t kMaxScale = 1024 * kFullScale;

  static std::int32_t scale_of(float factor) { return nearest(factor * kFullScale); }
  float factor() const { return static_cast<float>(scale) / kFullScale; }

  Point position;
  Angle orientation = 0;
  std::int32_t scale = kFullScale;

  friend bool operator==(const Transform&, const Transform&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Transform& transform) {
  return serialize(stream, transform.position) && stream.bits(transform.orientation, 16) &&
         stream.varint(transform.scale, Transform::kMaxScale, 8);
}

// Where `inner` is, given that it is relative to `outer`.
Transform compose(const Transform& outer, const Transform& inner);

template <class Registry>
Transform global_transform(const Registry& registry, Id id) {
  const Transform* own = registry.template find<Transform>(id);
  const Transform local = own != nullptr ? *own : Transform{};
  const Id parent = registry.parent(id);
  return parent ? compose(global_transform(registry, parent), local) : local;
}

}  // namespace coil::engine
