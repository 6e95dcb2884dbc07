#include "agent/picture.hpp"

#include <algorithm>

#include "engine/vectorised.hpp"

namespace coil::agent {
namespace {

using engine::Point;
using engine::Vec;

constexpr float kCentre = kPictureSize / 2.F;

constexpr std::uint8_t kFull = 255;
constexpr std::uint8_t kBody = 128;
constexpr std::uint8_t kShieldedHead = 192;
constexpr int kShadePerMass = 32;

class Painter {
 public:
  Painter(const View& view, Picture& picture)
      : seen_(view.seen),
        pixel_size_(static_cast<float>(view.reach()) / kCentre),
        ahead_(engine::direction(seen_.snake().heading)),
        // The picture is turned, so its corners reach further.
        reach_(view.reach() * 10 / 7),
        picture_(picture) {}

  void paint_things() {
    const auto add_orb = [&](const arena::VisibleOrb& orb) {
      if (std::uint8_t* pixel = pixel_at(Channel::kFood, to_pixels(orb.position))) {
        *pixel = std::min<int>(*pixel + std::min<int>(orb.mass, kFull) * kShadePerMass, kFull);
      }
    };
    seen_.visit_orbs(reach_, add_orb);
    seen_.visit_rich_orbs(reach_, add_orb);
    seen_.visit_power_ups(reach_, [&](Point place, arena::Power power) {
      const int shade = kFull * (static_cast<int>(power) + 1) / arena::kPowerCount;
      paint_disc(Channel::kPowerUps, place, engine::to_subunits(arena::kPowerUpRadius), shade);
    });
  }

  void paint_snakes() {
    const auto segment_in = [&](Channel channel) {
      return [this, channel](const arena::VisibleSegment& segment) {
        paint_disc(channel, segment.position, segment.radius, kBody);
      };
    };
    const auto head_in = [&](Channel channel) {
      return [this, channel](const arena::VisibleHead& head) {
        paint_disc(channel, head.position, head.radius, head.solid ? kFull : kShieldedHead);
      };
    };
    seen_.visit_snakes<1>(reach_, segment_in(Channel::kOpponents), head_in(Channel::kOpponents));
    seen_.visit_team_mates(reach_, segment_in(Channel::kOwnSide), head_in(Channel::kOwnSide));
    const arena::Snake& own = seen_.snake();
    for (const Point segment : seen_.body().segments()) {
      paint_disc(Channel::kOwnSide, segment, own.radius, kBody);
    }
    paint_disc(Channel::kOwnSide, seen_.head(), own.radius, own.solid() ? kFull : kShieldedHead);
  }

  void paint_areas() {
    const arena::Border border = seen_.border();
    if (border.inset(seen_.head()) < static_cast<float>(reach_)) {
      paint_where(Channel::kOutside, [border](Point place) { return border.inset(place) < 0; });
    }
    if (!seen_.goal()) return;
    const arena::Goal goal = *seen_.goal();
    paint_where(Channel::kGoal, [goal](Point place) { return goal.inset(place) >= 0; });
    // A screen's minimap shows the way to a goal that is out of sight.
    const Vec way = to_pixels(goal.centre) - Vec{kCentre, kCentre};
    const float past_edge = std::max(std::abs(way.x), std::abs(way.y)) / (kCentre - 0.5F);
    if (past_edge <= 1) return;
    std::uint8_t& marker = *pixel_at(Channel::kGoal, way * (1 / past_edge) + Vec{kCentre, kCentre});
    marker = std::max(marker, kBody);
  }

 private:
  Plane& plane(Channel channel) { return picture_[static_cast<std::size_t>(channel)]; }

  // From the top left corner.
  Vec to_pixels(Point place) const {
    const Vec offset = (place - seen_.head()) * (1 / pixel_size_);
    return {kCentre + cross(ahead_, offset), kCentre - dot(ahead_, offset)};
  }

  // Null outside the picture.
  std::uint8_t* pixel_at(Channel channel, Vec place) {
    if (std::min(place.x, place.y) < 0 || std::max(place.x, place.y) >= kPictureSize)
      return nullptr;
    return &plane(channel)[static_cast<int>(place.y) * kPictureSize + static_cast<int>(place.x)];
  }

  void paint_disc(Channel channel, Point place, std::int32_t radius, std::uint8_t shade) {
    // Any disc of this radius covers the middle of a pixel.
    constexpr float kLeastRadius = 0.71F;
    const Vec centre = to_pixels(place);
    const float extent = std::max(static_cast<float>(radius) / pixel_size_, kLeastRadius);
    const auto bound = [](float at) {
      return static_cast<int>(std::clamp<float>(at + 0.5F, 0, kPictureSize));
    };
    const int left = bound(centre.x - extent);
    const int right = bound(centre.x + extent);
    const int bottom = bound(centre.y + extent);
    for (int y = bound(centre.y - extent); y < bottom; ++y) {
      for (int x = left; x < right; ++x) {
        const Vec offset = Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - centre;
        std::uint8_t& pixel = plane(channel)[y * kPictureSize + x];
        pixel = std::max<int>(pixel, dot(offset, offset) <= extent * extent ? shade : 0);
      }
    }
  }

  template <class Covers>
  void paint_where(Channel channel, Covers covers) {
    const Point head = seen_.head();
    const Vec up = ahead_ * pixel_size_;
    const Vec right{-up.y, up.x};
    Plane painted;  // a local, which the compiler knows to overlap nothing
    for (int y = 0; y < kPictureSize; ++y) {
      const Vec row = up * (kCentre - 0.5F - static_cast<float>(y));
      for (int x = 0; x < kPictureSize; ++x) {
        const Point place = head + (row + right * (static_cast<float>(x) + 0.5F - kCentre));
        painted[y * kPictureSize + x] = covers(place) ? kFull : 0;
      }
    }
    plane(channel) = painted;
  }

  const arena::Observation& seen_;
  float pixel_size_;  // in subunits
  Vec ahead_;
  std::int32_t reach_;
  Picture& picture_;
};

}  // namespace

COIL_VECTORISED void write_picture(const View& view, Picture& picture) {
  picture = {};
  Painter painter(view, picture);
  painter.paint_things();
  painter.paint_snakes();
  painter.paint_areas();
}

}  // namespace coil::agent
