#include "arena/chain.hpp"

#include <array>

#include "arena/rules.hpp"

namespace coil::arena {
namespace {

using engine::nearest;
using engine::Point;
using engine::Vec;

// Sliding straight at the segment ahead cuts every corner, and collapses a big coil within a few
// dozen segments. So a segment slides along an arc through its neighbours instead, and
// `tightening` says how much of that arc's bulge it gives up.
//
// Every segment is placed from the old positions. That leaves only the sum of the slides serial,
// and the compiler vectorises the square roots and divisions along the body.
void slide(std::span<Point> points, const Pull& pull, std::int32_t distance) {
  const std::size_t count = points.size();
  // Link i leads from segment i to the one ahead; link 0 is the head's own direction.
  std::array<float, kMaxSegments + 1> along_x;
  std::array<float, kMaxSegments + 1> along_y;
  std::array<float, kMaxSegments> inverse_gaps;
  std::array<std::int32_t, kMaxSegments> gaps;
  std::array<std::int32_t, kMaxSegments> slides;

  along_x[0] = pull.direction.x;
  along_y[0] = pull.direction.y;
  for (std::size_t i = 1; i < count; ++i) {
    const Vec link = points[i - 1] - points[i];
    const float gap = length(link);
    inverse_gaps[i] = 1 / std::max(gap, 1.0F);
    gaps[i] = nearest(gap);
    along_x[i] = link.x * inverse_gaps[i];
    along_y[i] = link.y * inverse_gaps[i];
  }
  along_x[count] = 0;
  along_y[count] = 0;

  const std::int32_t spacing = pull.spacing;
  std::int32_t ahead = distance;
  for (std::size_t i = 1; i < count; ++i) {
    ahead = std::min(std::max(ahead + (gaps[i] - spacing), 0), spacing);
    slides[i] = ahead;
  }

  points[0] = points[0] + pull.direction * static_cast<float>(distance);
  // A loop stops tightening as its hole closes, or it would pull itself into a knot.
  const float per_tightest_bend =
      0.7F * static_cast<float>(pull.radius) / static_cast<float>(spacing);
  for (std::size_t i = 1; i < count; ++i) {
    const Vec along{along_x[i], along_y[i]};
    const float sines =
        cross(along, {along_x[i - 1] - along_x[i + 1], along_y[i - 1] - along_y[i + 1]});
    // The turns at both ends of the link, summed: the first terms of arcsine undo the sines.
    const float bend = sines * (1 + sines * sines * (1.0F / 24));
    const float tightness = bend * per_tightest_bend;
    // Keeping more than the whole bulge would make a kink grow until the body flew apart.
    const float kept = 1 - pull.tightening * std::max(1 - tightness * tightness, 0.0F);
    const auto forward = static_cast<float>(slides[i]);
    const float outward = 0.25F * bend * forward * std::max(kept - forward * inverse_gaps[i], 0.0F);
    points[i].x += nearest(along.x * forward + along.y * outward);
    points[i].y += nearest(along.y * forward - along.x * outward);
  }
}

}  // namespace

void pull_chain(std::span<Point> points, const Pull& pull) {
  // A segment must not pass the place of the one ahead, so a long pull is taken in parts.
  for (std::int32_t left = pull.distance; left > 0; left -= pull.spacing) {
    slide(points, pull, std::min(left, pull.spacing));
  }
}

}  // namespace coil::arena
