// The bodies and heads near a hard bot, collected once for each decision.
#pragma once

#include <array>
#include <span>

#include "arena/observation.hpp"

namespace coil::arena {

// Another snake whose head is near. Lengths are in subunits.
struct Rival {
  engine::Id id;
  engine::Vec offset;  // from the bot's head to this head
  engine::Vec forward;
  float speed;
  float contact_distance;  // at which the two heads touch
  float length;            // estimated from the radius, as the tail may be out of view
  bool shielded;
};

// Positions are relative to the bot's head.
class Surroundings {
 public:
  // The directions around the head are divided into this many equal sectors, from angle 0 up.
  static constexpr int kSectors = 32;

  explicit Surroundings(const Observation& seen);

  // The nearest ones, nearest first.
  std::span<const Rival> rivals() const { return std::span(rivals_).first(rival_count_); }

  // How far a head at `position` is from touching a body. It is exact close to a body, and too
  // large further away.
  float clearance_at(engine::Vec position) const;

  // One bit for each sector in which a body or the border is close.
  std::uint32_t blocked_sectors() const { return blocked_; }

 private:
  static constexpr int kLanes = 8;
  static constexpr int kMaxCircles = 96 * kLanes;
  static constexpr std::size_t kMaxRivals = 16;

  void add_circle(engine::Vec centre, float radius);
  void add_rival(const Rival& rival);
  void block_sectors(engine::Vec centre, float radius);

  std::array<float, kMaxCircles> x_;
  std::array<float, kMaxCircles> y_;
  std::array<float, kMaxCircles> half_radius_;
  std::array<float, kMaxCircles> inverse_diameter_;
  int circle_count_ = 0;
  std::array<Rival, kMaxRivals + 1> rivals_;  // the last slot takes the one that is dropped
  std::size_t rival_count_ = 0;
  std::uint32_t blocked_ = 0;
};

}  // namespace coil::arena
