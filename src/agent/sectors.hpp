// Sorts what is around a head into sectors. It is all inline, so that it is compiled for each
// vector width together with write_features().
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "agent/action.hpp"
#include "agent/features.hpp"

namespace coil::agent {

inline constexpr std::int32_t kSectorAngle = 2 * engine::kHalfTurn / kSectors;

struct NearestOrb {
  float turn;
  float closeness;
};

// Adds up each sector's orbs, weighted by their closeness. The sums are integers, so that the order
// of the orbs does not matter.
class FoodSectors {
 public:
  FoodSectors(engine::Point head, engine::Angle heading, std::int32_t reach)
      : head_(head), heading_(heading), reach_(static_cast<float>(reach)) {}

  void add(const arena::VisibleOrb& orb) {
    x_[count_] = orb.position.x;
    y_[count_] = orb.position.y;
    mass_[count_] = orb.mass;
    if (++count_ == kBatch) add_batch();
  }

  std::optional<NearestOrb> finish(Sectors& food) {
    // A sector with this much mass right at the head gets 0.5.
    constexpr float kHalfFullMass = 10;
    add_batch();
    for (int i = 0; i < kSectors; ++i) {
      const float mass = static_cast<float>(sums_[i]) / kClosenessSteps;
      food[i] = mass / (mass + kHalfFullMass);
    }
    if (nearest_ >> 16 == 0) return std::nullopt;
    return NearestOrb{turn_from(0, static_cast<engine::Angle>(nearest_)),
                      static_cast<float>(nearest_ >> 16) / kClosenessSteps};
  }

 private:
  static constexpr int kLanes = 16;
  static constexpr int kBatch = 8 * kLanes;
  static constexpr float kClosenessSteps = 1 << 14;

  void add_batch() {
    // In whole vectors. The extra lanes are out of reach.
    const int lanes = (count_ + kLanes - 1) / kLanes * kLanes;
    std::fill_n(x_.begin() + count_, kLanes, head_.x + arena::kWidestView);
    std::fill_n(y_.begin() + count_, kLanes, head_.y);
    std::array<std::int32_t, kBatch> sightings;  // a closeness, and below it a turn
    std::int32_t nearest = nearest_;
    for (int i = 0; i < lanes; ++i) {
      const engine::Vec offset = engine::Point{x_[i], y_[i]} - head_;
      const float closeness = std::max(1 - length(offset) / reach_, 0.F);
      sightings[i] = static_cast<std::int32_t>(closeness * kClosenessSteps) << 16 |
                     ((engine::angle_of(offset) - heading_) & UINT16_MAX);
      nearest = std::max(nearest, sightings[i]);
    }
    nearest_ = nearest;
    for (int i = 0; i < count_; ++i) {
      const auto from_behind =
          static_cast<engine::Angle>(sightings[i] + engine::kHalfTurn + kSectorAngle / 2);
      sums_[from_behind / kSectorAngle] += std::int64_t{sightings[i] >> 16} * mass_[i];
    }
    count_ = 0;
  }

  engine::Point head_;
  engine::Angle heading_;
  float reach_;
  std::array<std::int32_t, kBatch + kLanes> x_;
  std::array<std::int32_t, kBatch + kLanes> y_;
  std::array<std::int32_t, kBatch> mass_;
  int count_ = 0;
  std::array<std::int64_t, kSectors> sums_{};
  std::int32_t nearest_ = 0;
};

// Finds how far the head could go in each sector before it touches a body, or the border.
class ObstacleSectors {
 public:
  ObstacleSectors(const arena::Observation& seen, std::int32_t reach)
      : seen_(seen), reach_(static_cast<float>(reach)) {
    for (int i = 0; i < kSectors; ++i) {
      const engine::Vec ray = engine::direction(
          static_cast<engine::Angle>(seen.snake().heading + engine::kHalfTurn + i * kSectorAngle));
      ray_x_[i] = ray.x;
      ray_y_[i] = ray.y;
    }
    gaps_.fill(reach_);
  }

  // A segment counts in the sector of its centre, and in each whose middle line would hit it.
  void add(const arena::VisibleSegment& segment) {
    constexpr float kTangentOfHalfSector = 0.199F;
    const engine::Vec offset = segment.position - seen_.head();
    const auto contact = static_cast<float>(segment.radius + seen_.snake().radius);
    const float gap = std::max(length(offset) - contact, 0.F);
#pragma GCC unroll 1
    for (int i = 0; i < kSectors; ++i) {
      const engine::Vec ray{ray_x_[i], ray_y_[i]};
      const float along = dot(ray, offset);
      const float width = along > 0 ? std::max(contact, along * kTangentOfHalfSector) : -1;
      gaps_[i] = std::min(gaps_[i], std::abs(cross(ray, offset)) <= width ? gap : reach_);
    }
  }

  void write_bodies(Sectors& bodies) const {
    for (int i = 0; i < kSectors; ++i) {
      bodies[i] = closeness(gaps_[i]);
    }
  }

  void write_border(Sectors& sectors) const {
    const arena::Border& border = seen_.border();
    const auto radius = static_cast<float>(seen_.snake().radius);
    if (border.inset(seen_.head()) > reach_ + radius) return;
    const engine::Vec head = seen_.head() - engine::Point{};
    const float half_width = static_cast<float>(border.half_width) - radius;
    const float half_height = static_cast<float>(border.half_height) - radius;
    const auto to_circle = [&](engine::Vec ray) {
      const float across = cross(ray, head);
      return std::sqrt(std::max(half_height * half_height - across * across, 0.F)) - dot(ray, head);
    };
    const auto to_rectangle = [&](engine::Vec ray) {
      const auto to_side = [](float half, float place, float way) {
        return (half - (way < 0 ? -place : place)) / std::max(std::abs(way), 1e-6F);
      };
      return std::min(to_side(half_width, head.x, ray.x), to_side(half_height, head.y, ray.y));
    };
    const auto write = [&](const auto& distance_along) {
#pragma GCC unroll 1
      for (int i = 0; i < kSectors; ++i) {
        sectors[i] = closeness(distance_along(engine::Vec{ray_x_[i], ray_y_[i]}));
      }
    };
    border.shape == arena::Shape::kCircle ? write(to_circle) : write(to_rectangle);
  }

 private:
  float closeness(float gap) const { return std::clamp(1 - gap / reach_, 0.F, 1.F); }

  const arena::Observation& seen_;
  float reach_;
  Sectors ray_x_;
  Sectors ray_y_;
  Sectors gaps_;
};

}  // namespace coil::agent
