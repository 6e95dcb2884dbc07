#include "arena/chain.hpp"

#include <array>

#include "engine/vectorised.hpp"

namespace coil::arena {
namespace {

using engine::nearest;
using engine::Vec;

// Sliding straight at the segment ahead cuts every corner, and collapses a big coil within a few
// dozen segments. So a segment slides along an arc through its neighbours instead, and
// `tightening` says how much of that arc's bulge it gives up.
//
// Every segment is placed from the old positions. That leaves only the sum of the slides serial,
// and the compiler vectorises the square roots and divisions along the body.
COIL_VECTORISED void slide(Body& body, const Pull& pull, std::int32_t distance) {
  auto& points = body.points;
  const std::size_t count = body.count;
  // The last block is filled up with links of no length, which move nothing.
  const std::size_t blocks = (count - 1 + kSegmentsInBlock - 1) / kSegmentsInBlock;
  const std::size_t end = 1 + blocks * kSegmentsInBlock;
  std::fill_n(&points[count], kSegmentsInBlock, body.tail());

  // Link i leads from segment i to the one ahead; link 0 is the head's own direction.
  constexpr std::size_t kMaxLinks = kMaxSegments + 2;
  std::array<float, kMaxLinks> along_x;
  std::array<float, kMaxLinks> along_y;
  std::array<float, kMaxLinks> inverse_gaps;
  std::array<std::int32_t, kMaxLinks> slides;

  const std::int32_t spacing = pull.spacing;
  along_x[0] = pull.direction.x;
  along_y[0] = pull.direction.y;
  for (std::size_t i = 1; i < end; ++i) {
    const Vec link = points[i - 1] - points[i];
    const float gap = length(link);
    inverse_gaps[i] = 1 / std::max(gap, 1.0F);
    slides[i] = nearest(gap) - spacing;
    along_x[i] = link.x * inverse_gaps[i];
    along_y[i] = link.y * inverse_gaps[i];
  }
  along_x[end] = 0;
  along_y[end] = 0;

  // A segment slides as far as the one ahead, and by its own excess. The limits seldom apply, so a
  // branch is quicker than a clamp, which the next sum would have to wait for.
  std::int32_t ahead = distance;
#pragma GCC unroll 4
  for (std::size_t i = 1; i < count; ++i) {
    ahead += slides[i];
    if (ahead < 0 || ahead > spacing) [[unlikely]]
      ahead = ahead < 0 ? 0 : spacing;
    slides[i] = ahead;
  }

  points[0] = points[0] + pull.direction * static_cast<float>(distance);
  // A loop stops tightening as its hole closes, or it would pull itself into a knot.
  const float per_tightest_bend =
      0.7F * static_cast<float>(pull.radius) / static_cast<float>(spacing);
  const float tightening = pull.tightening;
  for (std::size_t i = 1; i < end; ++i) {
    const Vec along{along_x[i], along_y[i]};
    const float sines =
        cross(along, {along_x[i - 1] - along_x[i + 1], along_y[i - 1] - along_y[i + 1]});
    // The turns at both ends of the link, summed: the first terms of arcsine undo the sines.
    const float bend = sines * (1 + sines * sines * (1.0F / 24));
    const float tightness = bend * per_tightest_bend;
    // Keeping more than the whole bulge would make a kink grow until the body flew apart.
    const float kept = 1 - tightening * std::max(1 - tightness * tightness, 0.0F);
    const auto forward = static_cast<float>(slides[i]);
    const float outward = 0.25F * bend * forward * std::max(kept - forward * inverse_gaps[i], 0.0F);
    points[i].x += nearest(along.x * forward + along.y * outward);
    points[i].y += nearest(along.y * forward - along.x * outward);
  }
}

}  // namespace

void pull_chain(Body& body, const Pull& pull) {
  // A segment must not pass the place of the one ahead, so a long pull is taken in parts.
  for (std::int32_t left = pull.distance; left > 0; left -= pull.spacing) {
    slide(body, pull, std::min(left, pull.spacing));
  }
}

}  // namespace coil::arena
