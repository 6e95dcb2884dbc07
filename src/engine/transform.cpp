#include "engine/transform.hpp"

namespace coil::engine {

Transform compose(const Transform& outer, const Transform& inner) {
  const Vec ahead = direction(outer.orientation) * outer.factor();
  const Vec offset = inner.position - Point{};
  const std::int64_t scale = std::int64_t{outer.scale} * inner.scale / Transform::kFullScale;
  return {moved_within_bounds(outer.position, ahead * offset.x + Vec{-ahead.y, ahead.x} * offset.y),
          static_cast<Angle>(outer.orientation + inner.orientation),
          static_cast<std::int32_t>(std::min<std::int64_t>(scale, Transform::kMaxScale))};
}

}  // namespace coil::engine
